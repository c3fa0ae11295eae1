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
  let move: Move = Math.abs(bearing) < 45 && range > config.phaser.wide.range ? "forward" : "stop";
  // Torpedoes leave along a ship's heading, so do not come at it head on.
  if (move === "forward" && range < 160 && Math.abs(enemyAim) < 30)
    move = enemyAim > 0 ? "forward_right" : "forward_left";

  const hasShot = range < 70 && Math.abs(bearing) < 10;
  const canAfford = me.energy > 2 * config.torpedo.launchCost;
  // Next, try steering your torpedoes, and dodging those in state.torpedoes.
  return { move, rotate: turnBy(bearing), weapon: hasShot && canAfford ? "torpedo" : "hold" };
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
