// Who is who in a forage world: each blueprint's look and numbers, and where an agent is.
import { mergedAt } from "../../../../src/core/data.ts";
import { clamp } from "../../../../src/core/determinism/math.ts";
import type { Point } from "../../../../src/core/shapes.ts";
import type { ForageConfig } from "../../../../src/games/forage/config.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { between } from "../../geometry.ts";
import { DANGER, mixColors, NIGHT, playerColor, WHITE } from "../../palette.ts";
import type { Between } from "../../replay/moment.ts";
import type { SceneContext } from "../scene.ts";
import type { Animal } from "./animal-art.ts";
import { History } from "./history.ts";
import { animalsOf, FOOD_COLORS, GRASS_COLOR, GRASSES } from "./looks.ts";

const PECKISH = 0xffb347;
const WELL_FED = 0xfffbe8;
const SHADES = 12;
const APPETITES = Array.from({ length: SHADES + 1 }, (_, shade) =>
  mixColors(PECKISH, WELL_FED, shade / SHADES),
);

/** Things are drawn at full size where each has a square of this side to itself, and smaller in a crowd. */
const ROOMY_PLANTS = 20;
const SMALLEST_SCALE = 0.55;

export type Blueprint = ForageConfig["blueprints"][string];

/** A blueprint as it is drawn. */
export interface Kind {
  name: string;
  /** Its place among a simulation's species, or −1. */
  species: number;
  /** Missing for people. */
  animal: Animal | undefined;
  foodColor: number;
  isGrass: boolean;
}

export class Roster {
  readonly kinds: Kind[];
  /** In the order of a simulation's ledger. */
  readonly species: string[];
  readonly history: History;
  readonly plantScale: number;
  /** With the changes so far; see `moveTo`. */
  config: ForageConfig;
  private readonly opening: ForageConfig;
  private readonly founders: ForageScene["agents"];
  /** Of `config`, by index, as they are looked up for every agent in every picture. */
  private blueprints: Blueprint[];
  private changesMade = 0;

  constructor({ config, first, turns }: SceneContext<ForageConfig>) {
    const { blueprints, agents, resources } = first.scene as ForageScene;
    const placed = blueprints.filter((name) =>
      config.populations.some(({ blueprint }) => blueprint === name),
    );
    const foods = placed.filter(
      (name) => config.blueprints[name].harvestable && !GRASSES.test(name),
    );
    const room = Math.sqrt((config.world.width * config.world.height) / resources.id.length);
    this.config = this.opening = config;
    this.blueprints = blueprints.map((name) => config.blueprints[name]);
    this.founders = agents;
    this.species = placed.filter((name) => config.blueprints[name].vitality);
    this.history = new History(turns, config.match.ticksPerTurn);
    this.plantScale = clamp(room / ROOMY_PLANTS, SMALLEST_SCALE, 1);
    const animals = animalsOf(this.species, config);
    this.kinds = blueprints.map((name) => ({
      name,
      species: this.species.indexOf(name),
      animal: animals.get(name),
      foodColor: GRASSES.test(name)
        ? GRASS_COLOR
        : FOOD_COLORS[Math.max(0, foods.indexOf(name)) % FOOD_COLORS.length],
      isGrass: GRASSES.test(name),
    }));
  }

  /** Brings `config` to what is in force in a tick, by the scenario's changes and a person's. */
  moveTo(tick: number): void {
    const scheduled = (this.opening.changes ?? []).map((change) => ({
      ...change,
      time: change.tick - 1,
    }));
    const due = [...scheduled.filter(({ time }) => time < tick), ...this.history.changesBy(tick)];
    if (due.length === this.changesMade) return;
    this.changesMade = due.length;
    this.config = due
      .sort((a, b) => a.time - b.time)
      .flatMap(({ set }) => Object.entries(set))
      .reduce(
        (config, [key, value]) => mergedAt(config, key.split("."), value) as ForageConfig,
        this.opening,
      );
    this.blueprints = this.kinds.map(({ name }) => this.config.blueprints[name]);
  }

  blueprintAt(index: number): Blueprint {
    return this.blueprints[index];
  }

  /** Also of an agent that is not in the world now. */
  speciesOf(id: number): number | undefined {
    const row = rowOf(this.founders.id, this.history.ancestorsOf(id, Infinity).at(-1) ?? id);
    return row < 0 ? undefined : this.kinds[this.founders.blueprint[row]].species;
  }

  /** The ledger account that an agent belongs to: its tribe or, in a simulation, its species. */
  accountOf({ agents }: ForageScene, row: number): number {
    return agents.tribe[row] >= 0 ? agents.tribe[row] : this.kinds[agents.blueprint[row]].species;
  }

  /**
   * Red below the low threshold, and from there amber to white at the safe one. A tribe's policy
   * does not move these, so that one colour means the same in every tribe.
   */
  energyColor({ agents }: ForageScene, row: number): number {
    const { vitality, intelligence } = this.blueprintAt(agents.blueprint[row]);
    const low = agents.traits?.["intelligence.lowEnergy"]?.[row] ?? intelligence?.lowEnergy ?? 0;
    const safe =
      agents.traits?.["intelligence.safeEnergy"]?.[row] ??
      intelligence?.safeEnergy ??
      vitality?.maxEnergy ??
      0;
    const energy = agents.energy[row];
    if (energy < low) return DANGER;
    return energy >= safe
      ? WELL_FED
      : APPETITES[Math.floor((SHADES * (energy - low)) / (safe - low))];
  }

  /** Its tribe's or species' colour, which is paler the more it has of its first heritable trait. */
  coatColor(scene: ForageScene, row: number): number {
    const color = mixColors(playerColor(this.accountOf(scene, row)), WHITE, 0.2);
    const traits = this.blueprintAt(scene.agents.blueprint[row]).heredity?.traits;
    const [key, bounds] = (traits && Object.entries(traits).at(0)) ?? [];
    const value = key === undefined ? undefined : scene.agents.traits?.[key]?.[row];
    if (!bounds || typeof value !== "number") return color;
    const share = (value - bounds.min) / (bounds.max - bounds.min) || 0;
    return share < 0.5
      ? mixColors(color, NIGHT, 0.7 * (0.5 - share))
      : mixColors(color, WHITE, 1.6 * (share - 0.5));
  }
}

/** Where an id stands in a list of ascending ids, or −1. */
export function rowOf(ids: readonly number[], id: number): number {
  let [low, high] = [0, ids.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ids[middle] < id) low = middle + 1;
    else high = middle;
  }
  return ids[low] === id ? low : -1;
}

/** An agent's row in the next picture, or −1. Agents come and go, so the rows may have shifted. */
export function nextRow({ from, to }: Between<ForageScene>, row: number): number {
  const id = from.agents.id[row];
  return to.agents.id[row] === id ? row : rowOf(to.agents.id, id);
}

export function placeIn({ x, y }: { x: number[]; y: number[] }, row: number): Point {
  return { x: x[row], y: y[row] };
}

export function agentAt(now: Between<ForageScene>, row: number): Point {
  const [start, next] = [placeIn(now.from.agents, row), nextRow(now, row)];
  return next < 0 ? start : between(start, placeIn(now.to.agents, next), now.share);
}
