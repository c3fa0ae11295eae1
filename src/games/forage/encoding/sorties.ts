// A sortie is a whole turn's walk or run in a straight line, for the ground on the way and the
// food at the end. One that ended sooner would idle for the rest of the turn, which is dear.
import { cos, sin, TAU } from "../../../core/determinism/math.ts";
import type { Point } from "../../../core/shapes.ts";
import type { AgentOrder } from "../orders.ts";
import { Ground } from "./ground.ts";
import { worthOfJoining, type Patch } from "./pasture.ts";
import type { Member, Survey } from "./survey.ts";

const HEADING_COUNT = 24;
const HEADINGS = Array.from({ length: HEADING_COUNT }, (_, index) => {
  const radians = (TAU * (index + 0.5)) / HEADING_COUNT;
  return { x: cos(radians), y: sin(radians) };
});
/** The cells that all the food of one resource is worth. */
const PATCH_CELLS = 4;

const PACES = {
  walk: { speed: "walkSpeed", motion: "walking" },
  run: { speed: "runSpeed", motion: "running" },
} as const;
type Pace = keyof typeof PACES;

interface Sortie {
  step: Point;
  end: Point;
  patch: Patch | undefined;
  /** In cells. */
  merit: number;
}

/** Sends agents off one by one. Each reckons with the cells and places of those before it. */
export class Sorties {
  private readonly ground: Ground;

  constructor(
    private readonly survey: Survey,
    /** The merit that a sortie must have for each cell's length of its way. */
    private readonly bar: number,
  ) {
    this.ground = new Ground(survey);
  }

  /** Nothing if the agent cannot pay for the pace, or if no line clears the bar. */
  send({ agent, patch }: Member, pace: Pace): AgentOrder | undefined {
    const { blueprints, match } = this.survey.config;
    const { motion, metabolism } = blueprints[agent.blueprint];
    const speed = motion?.[PACES[pace].speed] ?? 0;
    // The first tick is paid for before the order takes hold, and the last in the next turn.
    const cost = metabolism
      ? metabolism[agent.motion] + match.ticksPerTurn * metabolism[PACES[pace].motion]
      : 0;
    if (speed === 0 || agent.energy <= cost) return undefined;

    if (patch) patch.ours--;
    const least = (this.bar * speed * match.ticksPerTurn) / match.cellSize;
    const sortie = this.bestFrom(agent, speed, least + PATCH_CELLS * worthOfJoining(patch));
    const next = sortie ? sortie.patch : patch;
    if (next) next.ours++;
    if (!sortie) return undefined;
    this.ground.claimAlong(agent, sortie.step, match.ticksPerTurn);
    return { id: agent.id, do: pace, ...sortie.end };
  }

  private bestFrom(start: Point, speed: number, toBeat: number): Sortie | undefined {
    const { config, pasture } = this.survey;
    const { width, height } = config.world;
    const ticks = config.match.ticksPerTurn;
    let best: Sortie | undefined;
    for (const heading of HEADINGS) {
      const step = { x: heading.x * speed, y: heading.y * speed };
      const end = { x: start.x + step.x * ticks, y: start.y + step.y * ticks };
      if (end.x < 0 || end.y < 0 || end.x > width || end.y > height) continue;
      const patch = pasture.patchAt(end);
      const merit = this.ground.gainAlong(start, step, ticks) + PATCH_CELLS * worthOfJoining(patch);
      if (merit > (best?.merit ?? toBeat)) best = { step, end, patch, merit };
    }
    return best;
  }
}
