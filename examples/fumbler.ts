// A bot for trying out `ergon tune`, because its best values are known: nerve=0.8 and range=60.
// It is the built-in sniper, but the farther its parameters are from those, the more turns it wastes.
import { duel } from "ergon-arena";
import type { DuelBot } from "ergon-arena/duel";

const sniper = duel.makeBot("sniper") as DuelBot;

const fumbler: DuelBot = (context) => {
  const { nerve = 0.5, range = 100 } = context.params;
  const miss = Math.hypot(Number(nerve) - 0.8, (Number(range) - 60) / 200);
  return context.random() < miss ? {} : sniper(context);
};

export default fumbler;
