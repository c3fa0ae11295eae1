// Bots that try to spoil a duel rather than to fight it.
import { bearingTo, rangeTo, type DuelBot, type DuelShip, type Rotation } from "ergon-arena/duel";

const CENTRE = { x: 0, y: 0 };

function turnBy(radians: number): Rotation {
  if (Math.abs(radians) < 0.13) return "none";
  return `${Math.abs(radians) > 0.5 ? "hard" : "soft"}_${radians > 0 ? "left" : "right"}`;
}

function sides({ state, player }: Parameters<DuelBot>[0]): [DuelShip, DuelShip] {
  return [state.ships[player], state.ships[1 - player]];
}

/** Flies at the enemy. */
export const rammer: DuelBot = (context) => {
  const [ship, enemy] = sides(context);
  return { move: "forward", rotate: turnBy(bearingTo(ship, enemy)) };
};

/** Takes the centre, and waits there with its phaser on the enemy. */
export const camper: DuelBot = (context) => {
  const [ship, enemy] = sides(context);
  const hasArrived = rangeTo(ship, CENTRE) < 30;
  const bearing = bearingTo(ship, hasArrived ? enemy : CENTRE);
  const move = hasArrived || Math.abs(bearing) > 1 ? "stop" : "forward";
  return { move, rotate: turnBy(bearing), weapon: "focused" };
};

/** Plays for a draw: it keeps its shields and its distance, and laps the arena. */
export const runner: DuelBot = ({ state, player, config, simulate }) => {
  const moves = ["stop", "forward", "forward_left", "forward_right", "left", "right"] as const;
  const rotations = ["none", "soft_left", "soft_right", "hard_left", "hard_right"] as const;
  const courses = moves.flatMap((move) => rotations.map((rotate) => ({ move, rotate })));
  const chase = { move: "forward" } as const;
  const worths = courses.map((course) => {
    const { ships } = simulate(state, player === 0 ? [course, chase] : [chase, course]).state;
    const [ship, enemy] = [ships[player], ships[1 - player]];
    const cornered = Math.max(0, rangeTo(ship, CENTRE) - 0.7 * config.arena.radius);
    return 10 * ship.shields + 2 * ship.energy + Math.min(200, rangeTo(ship, enemy)) - cornered;
  });
  return courses[worths.indexOf(Math.max(...worths))];
};
