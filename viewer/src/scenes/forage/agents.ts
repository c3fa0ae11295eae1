// The agents, what they carry, and what they are after.
import type { Point } from "../../../../src/core/shapes.ts";
import {
  IDLING,
  RESTING as RESTS,
  RUNNING,
} from "../../../../src/games/forage/components/motion.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { mix, noise } from "../../geometry.ts";
import { DANGER, ENERGY, playerColor, WHITE } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import { DOT, GLOW, STREAK } from "../../stage/art.ts";
import type { Art } from "../../stage/atlas.ts";
import type { Painter } from "../../stage/painter.ts";
import { tint } from "../../stage/tint.ts";
import type { Animal } from "./animal-art.ts";
import { ALARM, BERRY, FALLEN, HATS, JAR, RESTING, SNORE, STANDING, STEPS } from "./art.ts";
import { DETAIL_PIXELS } from "./land.ts";
import { agentAt, nextRow, placeIn, rowOf, type Roster } from "./roster.ts";

export const SIZE = 3.8;
export const DISH_COLOR = 0xffb86b;
const GRAZER_SIZE = 4.4;
const HUNTER_SIZE = 6;
const NEWBORN_SCALE = 0.55;
const MOST_UNITS_SHOWN = 6;
const ASH = 0x6d7686;

/** A moment of forage, with its time in ticks. */
export type Now = Between<ForageScene> & { time: number };

/** One living agent as it is drawn. `x` and `y` are its feet. */
interface Figure extends Point {
  row: number;
  size: number;
  /** How much wider its fat makes it. */
  girth: number;
  facing: number;
  /** Ticks, offset so that a crowd does not move in step. */
  beat: number;
}

export function drawAgents(painter: Painter, now: Now, roster: Roster): void {
  if (painter.camera.pixelsPerUnit < DETAIL_PIXELS) drawDots(painter, now, roster);
  else drawFigures(painter, now, roster);
}

function drawFigures(painter: Painter, now: Now, roster: Roster): void {
  const { alive, x, y } = now.from.agents;
  const rows = alive
    .map((_, row) => row)
    .filter((row) => painter.sees({ x: x[row], y: y[row] }, 2 * SIZE));
  // Bodies lie under the living, and those who stand nearer hide those behind.
  for (const row of rows.sort((a, b) => alive[a] - alive[b] || y[a] - y[b])) {
    if (alive[row]) drawLiving(painter, now, figureOf(now, row, roster), roster);
    else drawFallen(painter, now.from, row, roster);
  }
}

/** One species alone shows its hunger. Several show which is which, and hunters are larger. */
function drawDots({ crowd, camera }: Painter, now: Now, roster: Roster): void {
  const { from, to, share } = now;
  const { alive, blueprint, x, y } = from.agents;
  const least = Math.max(SIZE * 0.8, 2.5 / camera.pixelsPerUnit);
  const sizes = roster.kinds.map(
    (_, index) => least * (roster.blueprintAt(index).hunting ? 1.6 : 1),
  );
  const isAlone = roster.species.length === 1 && from.policies.length < 2;
  for (let row = 0; row < alive.length; row++) {
    const color = isAlone
      ? roster.energyColor(from, row)
      : playerColor(roster.accountOf(from, row));
    const [next, size] = [nextRow(now, row), sizes[blueprint[row]]];
    const [left, top] = [
      mix(x[row], to.agents.x[next] ?? x[row], share),
      mix(y[row], to.agents.y[next] ?? y[row], share),
    ];
    crowd.put(DOT, left, top, size, size, alive[row] ? tint(color) : tint(ASH, 0.6));
  }
}

function figureOf(now: Now, row: number, roster: Roster): Figure {
  const { agents } = now.from;
  const { hunting, breeding, fat } = roster.blueprintAt(agents.blueprint[row]);
  const adult = roster.kinds[agents.blueprint[row]].animal
    ? hunting
      ? HUNTER_SIZE
      : GRAZER_SIZE
    : SIZE;
  const isBorn = (agents.generation?.[row] ?? 0) > 0;
  const grown = isBorn ? Math.min(1, (agents.age?.[row] ?? 0) / (breeding?.matureTicks || 1)) : 1;
  const heading = (now.to.agents.x[nextRow(now, row)] ?? agents.x[row]) - agents.x[row];
  return {
    ...agentAt(now, row),
    row,
    size: adult * mix(NEWBORN_SCALE, 1, grown),
    girth: 1 + 0.35 * Math.min(1, (agents.fat?.[row] ?? 0) / (fat?.capacity || 1)),
    facing: Math.sign(heading) || (agents.id[row] % 2 ? 1 : -1),
    beat: now.time + 10 * noise(agents.id[row]),
  };
}

function drawFallen(
  { crowd }: Painter,
  { agents }: ForageScene,
  row: number,
  roster: Roster,
): void {
  const { animal } = roster.kinds[agents.blueprint[row]];
  const { x, y } = placeIn(agents, row);
  if (animal)
    crowd.put(animal.standing, x, y, GRAZER_SIZE, GRAZER_SIZE * 0.8, tint(ASH, 0.8), Math.PI);
  else crowd.put(FALLEN, x, y - SIZE * 0.3, SIZE, SIZE, tint(ASH, 0.8));
}

function drawLiving(painter: Painter, now: Now, figure: Figure, roster: Roster): void {
  const { agents } = now.from;
  const { x, y, row, size } = figure;
  const { animal } = roster.kinds[agents.blueprint[row]];
  const color = roster.energyColor(now.from, row);
  painter.crowd.put(
    GLOW,
    x,
    y + size * 0.08,
    size * 1.7,
    size * 0.8,
    color === DANGER ? tint(DANGER, 0.7) : tint(0, 0.9),
  );
  if (agents.fleeing?.[row]) drawFlight(painter, now, figure);
  if (animal) drawAnimal(painter, now, figure, animal, roster);
  else drawPerson(painter, now, figure, color, roster);
  drawLoad(painter, agents.inventory?.[row] ?? [], figure, roster);
}

function drawAnimal(
  { crowd }: Painter,
  now: Now,
  figure: Figure,
  animal: Animal,
  roster: Roster,
): void {
  const { x, y, row, size, girth, facing, beat } = figure;
  const motion = now.from.agents.motion[row];
  const pace = motion === RUNNING ? 0.8 : 0.45;
  let [art, hop] = [animal.standing, 0];
  if (motion === RESTS) art = isAtFood(now.from, row, roster) ? animal.eating : animal.lying;
  else if (motion !== IDLING) {
    hop = Math.abs(Math.sin(beat * pace * Math.PI));
    art = hop > 0.6 ? animal.leaping : animal.standing;
  }
  const height = size * Math.sqrt(girth) * (1 + 0.025 * Math.sin(beat * 0.6));
  const middle = y + size * (0.12 - 0.12 * hop) - height / 2;
  crowd.put(art, x, middle, size * girth * facing, height, tint(roster.coatColor(now.from, row)));
}

function isAtFood({ agents, resources }: ForageScene, row: number, roster: Roster): boolean {
  const food = rowOf(resources.id, agents.target[row]);
  if (food < 0) return false;
  const reach = roster.blueprintAt(resources.blueprint[food]).harvestable?.harvestRadius ?? 0;
  return (
    Math.hypot(resources.x[food] - agents.x[row], resources.y[food] - agents.y[row]) <= reach + 0.02
  );
}

function drawPerson(
  { crowd }: Painter,
  now: Now,
  figure: Figure,
  color: number,
  roster: Roster,
): void {
  const { x, y, row, size, girth, facing, beat } = figure;
  const motion = now.from.agents.motion[row];
  const pose = poseOf(motion, beat);
  const [height, lean] = [size * pose.stretch, pose.lean * facing];
  const middle = y + size * (0.15 - pose.hop) - height / 2;
  crowd.put(pose.art, x, middle, size * girth * facing, height, tint(color), lean);
  if (now.from.policies.length > 0 || roster.species.length > 1) {
    const [account, top] = [roster.accountOf(now.from, row), height * pose.crown];
    const hat = HATS[account % HATS.length];
    crowd.put(
      hat,
      x + Math.sin(lean) * top,
      middle - top,
      size * 0.62,
      size * 0.56,
      tint(playerColor(account)),
      lean,
    );
  }
  if (motion !== RESTS) return;
  const risen = (beat / 12) % 1;
  const at = { x: x + size * (0.45 + 0.3 * risen), y: y - size * (0.5 + 0.6 * risen) };
  crowd.round(SNORE, at, size * (0.1 + 0.1 * risen), tint(0xcfe3ff, Math.sin(risen * Math.PI)));
}

interface Posture {
  art: Art;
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

/** An alarm over its head, and dust at its heels. */
function drawFlight({ crowd }: Painter, now: Now, figure: Figure): void {
  const { x, y, row, size } = figure;
  const [start, end] = [0, 1].map((share) => agentAt({ from: now.from, to: now.to, share }, row));
  const heels = { x: x + 1.5 * (start.x - end.x), y: y + 1.5 * (start.y - end.y) };
  crowd.stretch(STREAK, heels, figure, size * 0.4, tint(WHITE, 0.3));
  crowd.round(ALARM, { x, y: y - size * 1.25 }, size * 0.36, tint(ENERGY));
}

/** Carried food is piled on its back: berries as they were picked, and dishes in jars. */
function drawLoad(
  { crowd }: Painter,
  units: readonly (readonly [string, number])[],
  figure: Figure,
  roster: Roster,
): void {
  const { x, y, size, facing } = figure;
  units.slice(0, MOST_UNITS_SHOWN).forEach(([food], unit) => {
    const raw = roster.kinds.find(({ name }) => name === food);
    const at = {
      x: x - facing * size * (0.36 + 0.22 * (unit % 2)),
      y: y - size * (0.3 + 0.13 * unit),
    };
    crowd.round(
      raw ? BERRY : JAR,
      at,
      size * (raw ? 0.15 : 0.22),
      tint(raw?.foodColor ?? DISH_COLOR),
    );
  });
}

/** The food that an agent is after and how near it must come to eat, or the prey that it hunts. */
export function drawTarget(painter: Painter, now: Now, row: number, roster: Roster): void {
  const { agents, resources } = now.from;
  const [food, prey] = [resources, agents].map(({ id }) => rowOf(id, agents.target[row]));
  if (Math.max(food, prey) < 0 || !agents.alive[row]) return;
  const [target, color] =
    food < 0 ? [agentAt(now, prey), DANGER] : [placeIn(resources, food), ENERGY];
  const reach =
    food < 0 ? 0 : (roster.blueprintAt(resources.blueprint[food]).harvestable?.harvestRadius ?? 0);
  painter.ground.circle(target, reach, { color, alpha: 0.07 });
  painter.ground.circle(target, reach, { color, alpha: 0.4, width: 1 });
  painter.ink.circle(target, Math.max(4.2 * roster.plantScale, painter.px(7)), { color, width: 2 });
  painter.ink.dashes(agentAt(now, row), target, { color, alpha: 0.9, width: 1.5 });
}
