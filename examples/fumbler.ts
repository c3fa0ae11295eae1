// A bot for trying out `ergon tune`, because its best values are known: x=0.8 and y=60.
// It stands and aims its phaser. The farther its parameters are from those, the more turns it fumbles.
import { bearingTo, type DuelBot } from "ergon-arena/duel";

const AIMED_RADIANS = 0.13;

const fumbler: DuelBot = ({ state: { ships }, player, params: { x = 0.5, y = 100 }, random }) => {
  const miss = Math.hypot(Number(x) - 0.8, (Number(y) - 60) / 200);
  if (random() < miss) return { weapon: "wide", rotate: "hard_left" };
  const bearing = bearingTo(ships[player], ships[1 - player]);
  if (Math.abs(bearing) < AIMED_RADIANS) return { weapon: "focused" };
  const side = bearing > 0 ? "left" : "right";
  return { weapon: "focused", rotate: Math.abs(bearing) < 0.5 ? `soft_${side}` : `hard_${side}` };
};

export default fumbler;
