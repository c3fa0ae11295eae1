// The agents, and what they are after.
import {
  IDLING,
  RESTING as RESTS,
  RUNNING,
} from "../../../../src/games/forage/components/motion.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { mix, noise } from "../../geometry.ts";
import { DANGER, ENERGY, playerColor } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import { DOT, GLOW } from "../../stage/art.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import { FALLEN, HATS, RESTING, SNORE, STANDING, STEPS } from "./art.ts";
import { agentAt, type Roster } from "./bodies.ts";
import { DETAIL_PIXELS } from "./land.ts";

export const SIZE = 3.8;
const ASH = 0x6d7686;

/** A moment of forage, with its time in ticks. */
export type Now = Between<ForageScene> & { time: number };

export function drawAgents(painter: Painter, now: Now, roster: Roster, wearHats: boolean): void {
  if (painter.camera.pixelsPerUnit < DETAIL_PIXELS) drawDots(painter, now, roster);
  else drawFigures(painter, now, roster, wearHats);
}

function drawFigures(painter: Painter, now: Now, roster: Roster, wearHats: boolean): void {
  const { alive, x, y } = now.from.agents;
  const view = painter.visible();
  const rows: number[] = [];
  for (let row = 0; row < alive.length; row++) {
    const beyond = Math.max(
      view.x - x[row],
      view.y - y[row],
      x[row] - view.x - view.width,
      y[row] - view.y - view.height,
    );
    if (beyond < 2 * SIZE) rows.push(row);
  }
  // Bodies lie under the living, and those who stand nearer hide those behind.
  for (const row of rows.sort((a, b) => alive[a] - alive[b] || y[a] - y[b])) {
    if (alive[row]) drawLiving(painter, now, row, roster, wearHats);
    else painter.crowd.put(FALLEN, x[row], y[row] - SIZE * 0.3, SIZE, SIZE, tint(ASH, 0.8));
  }
}

function drawDots({ crowd, camera }: Painter, { from, to, share }: Now, roster: Roster): void {
  const { alive, x, y } = from.agents;
  const size = Math.max(SIZE * 0.8, 2.5 / camera.pixelsPerUnit);
  for (let row = 0; row < alive.length; row++) {
    const color = alive[row] ? tint(roster.energyColor(from, row)) : tint(ASH, 0.6);
    crowd.put(
      DOT,
      mix(x[row], to.agents.x[row], share),
      mix(y[row], to.agents.y[row], share),
      size,
      size,
      color,
    );
  }
}

function drawLiving(
  painter: Painter,
  now: Now,
  row: number,
  roster: Roster,
  wearsHat: boolean,
): void {
  const { crowd } = painter;
  const { x, y } = agentAt(now, row);
  const motion = now.from.agents.motion[row];
  const color = roster.energyColor(now.from, row);
  const account = roster.accountOf(now.from, row);
  const beat = now.time + 10 * noise(row);
  const facing = Math.sign(now.to.agents.x[row] - now.from.agents.x[row]) || (row % 2 ? 1 : -1);
  const pose = poseOf(motion, beat);
  const [height, lean] = [SIZE * pose.stretch, pose.lean * facing];
  const middle = y + SIZE * (0.15 - pose.hop) - height / 2;
  crowd.put(
    GLOW,
    x,
    y + SIZE * 0.08,
    SIZE * 1.7,
    SIZE * 0.8,
    color === DANGER ? tint(DANGER, 0.7) : tint(0, 0.9),
  );
  crowd.put(pose.art, x, middle, SIZE * facing, height, tint(color), lean);
  if (wearsHat) {
    const top = height * pose.crown;
    crowd.put(
      HATS[account % HATS.length],
      x + Math.sin(lean) * top,
      middle - top,
      SIZE * 0.62,
      SIZE * 0.56,
      tint(playerColor(account)),
      lean,
    );
  }
  if (motion !== RESTS) return;
  const risen = (beat / 12) % 1;
  const snore = SIZE * (0.2 + 0.2 * risen);
  crowd.put(
    SNORE,
    x + SIZE * (0.45 + 0.3 * risen),
    y - SIZE * (0.5 + 0.6 * risen),
    snore,
    snore,
    tint(0xcfe3ff, Math.sin(risen * Math.PI)),
  );
}

interface Posture {
  art: typeof STANDING;
  /** Of its height, as are `hop` and `crown`, the top of its head above its middle. */
  stretch: number;
  hop: number;
  crown: number;
  lean: number;
}

/** Resting, it lies down and breathes slowly. Idling, it stands and sways. */
function poseOf(motion: number, beat: number): Posture {
  if (motion === RESTS)
    return { art: RESTING, stretch: 1 + 0.08 * Math.sin(beat * 0.5), hop: 0, crown: 0.2, lean: 0 };
  if (motion === IDLING)
    return { art: STANDING, stretch: 1, hop: 0, crown: 0.54, lean: 0.08 * Math.sin(beat * 0.8) };
  const [pace, lean] = motion === RUNNING ? [1, 0.35] : [0.5, 0.1];
  const hop = 0.12 * Math.abs(Math.sin(beat * pace * Math.PI));
  return { art: STEPS[Math.floor(beat * pace) % 2], stretch: 1, hop, crown: 0.54, lean };
}

/** The food that an agent is after, and how near it must come to eat. */
export function drawTarget(painter: Painter, now: Now, row: number, roster: Roster): void {
  const { agents, resources } = now.from;
  const food = roster.resourceRows.get(agents.target[row]);
  if (food === undefined || !agents.alive[row]) return;
  const bush = { x: resources.x[food], y: resources.y[food] };
  const { harvestRadius } = roster.kinds[resources.blueprint[food]];
  painter.ground.circle(bush, harvestRadius, { color: ENERGY, alpha: 0.07 });
  painter.ground.circle(bush, harvestRadius, { color: ENERGY, alpha: 0.4, width: 1 });
  painter.ink.circle(bush, Math.max(4.2, painter.px(7)), { color: ENERGY, width: 2 });
  painter.ink.dashes(agentAt(now, row), bush, { color: ENERGY, alpha: 0.9, width: 1.5 });
}
