// The built-in sniper, but thrifty: while the enemy is far off it stands still and only turns softly.
import { duel } from "ergon-arena";
import { rangeTo, type DuelBot, type Rotation } from "ergon-arena/duel";

const FAR = 120;

const sniper = duel.makeBot("sniper") as DuelBot;

const thrifty: DuelBot = async (context) => {
  const orders = await sniper(context);
  const [one, other] = context.state.ships;
  if (rangeTo(one, other) <= FAR) return orders;
  return { weapon: orders.weapon, rotate: orders.rotate?.replace("hard", "soft") as Rotation };
};

export default thrifty;
