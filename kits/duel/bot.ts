// A duel bot. `ergon rules duel` prints the rules and all the orders.
import { bearingTo, rangeTo, type DuelBot, type Move, type Rotation } from "ergon-arena/duel";

// Ergon calls this once a turn. Variables outside it last until the match ends.
const bot: DuelBot = ({ state, player, config, log, draw }) => {
  const me = state.ships[player];
  const enemy = state.ships[1 - player];
  const range = rangeTo(me, enemy);
  const bearing = degrees(bearingTo(me, enemy));
  const enemyAim = degrees(bearingTo(enemy, me));

  // Both go into the replay. `ergon run --logs` prints the log too.
  log(`range ${Math.round(range)}`);
  draw.line(me, enemy, "orange");

  // The phaser fires by itself at an enemy in its range and arc, so face it and get close.
  let move: Move = Math.abs(bearing) < 20 && range > 65 ? "forward" : "stop";
  // So does the enemy's, and its torpedoes leave along its heading. Step out of the way.
  if (range < 120 && Math.abs(enemyAim) < 75) move = enemyAim > 0 ? "right" : "left";

  const rotate = turnBy(bearing);
  // The focused phaser is narrow, but it reaches further and hits harder.
  if (me.phaser !== "focused") return { move, rotate, weapon: "focused" };

  const hasShot = range < 100 && Math.abs(bearing) < 10;
  const canAfford = me.energy > 2 * config.torpedo.launchCost;
  const inFlight = state.torpedoes.filter(({ owner }) => owner === player).length;
  const launches = hasShot && canAfford && inFlight < config.torpedo.maxActive;
  // Next, try steering your torpedoes, and dodging those in state.torpedoes.
  return { move, rotate, weapon: launches ? "torpedo" : "hold" };
};

/** A soft turn makes 15° in a turn, and a hard one 45°. Left is positive. */
function turnBy(bearing: number): Rotation {
  if (Math.abs(bearing) < 8) return "none";
  if (Math.abs(bearing) < 30) return bearing > 0 ? "soft_left" : "soft_right";
  return bearing > 0 ? "hard_left" : "hard_right";
}

function degrees(radians: number): number {
  return (radians * 180) / Math.PI;
}

export default bot;
