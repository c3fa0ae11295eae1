// What the inspector says of forage's agents, resources and sites.
import { MODES } from "../../../../src/games/forage/components/intelligence.ts";
import { MOTIONS } from "../../../../src/games/forage/components/motion.ts";
import type { ForageEvent } from "../../../../src/games/forage/events.ts";
import type { ForageScene } from "../../../../src/games/forage/views/scene.ts";
import { amount, brief, place } from "../../format.ts";
import { kindAndId, type Body, type Gauge } from "../scene.ts";
import { activityOf, type ForageMoment } from "./activity.ts";
import { FOOD_COLORS } from "./looks.ts";
import { agentAt, placeIn, rowOf, type Roster } from "./roster.ts";

const FAT = 0xffe08a;
const STOMACH = 0x9fe08a;
const MOST_RELATIVES = 8;

export function bodyNames({ agents, resources, sites }: ForageScene): string[] {
  return [
    ...agents.id.map((id) => `agent ${id}`),
    ...resources.id.map((id) => `resource ${id}`),
    ...(sites?.id ?? []).map((id) => `site ${id}`),
  ];
}

export function bodiesIn(event: ForageEvent): string[] {
  if (event.type === "overflow") return [];
  if (event.type === "depletion") return [`resource ${event.resource}`];
  return [`agent ${event.agent}`];
}

export function bodyCalled(name: string, now: ForageMoment, roster: Roster): Body | undefined {
  const [kind, id] = kindAndId(name);
  const { agents, resources, sites, tick } = now.from;
  const row = rowOf({ agent: agents, resource: resources, site: sites }[kind]?.id ?? [], id);
  if (row < 0) return undefined;
  roster.moveTo(tick);
  if (kind === "agent") return agentBody(now, row, roster);
  return kind === "site" && sites
    ? siteBody(sites, row, roster)
    : resourceBody(now.from, row, roster);
}

function agentBody(now: ForageMoment, row: number, roster: Roster): Body {
  const { agents } = now.from;
  const [at, id] = [agentAt(now, row), agents.id[row]];
  const { history } = roster;
  const named = (ids: number[]): string[] => ids.map((relative) => `agent ${relative}`);
  return {
    ...at,
    radius: 1.6,
    player: roster.accountOf(now.from, row),
    status: activityOf(now, row, roster),
    gauges: gaugesOf(now.from, row, roster),
    facts: {
      ...contentsOf(now.from, row),
      ...lifeOf(now, row, roster),
      ...traitsOf(now.from, row),
      Blueprint: roster.kinds[agents.blueprint[row]].name,
      Position: place(at),
      Motion: MOTIONS[agents.motion[row]],
      Mode: MODES[agents.mode[row]],
      Target: targetOf(now.from, row) ?? "none",
    },
    links: {
      Ancestors: named(history.ancestorsOf(id, MOST_RELATIVES)),
      "Latest children": named(history.childrenOf(id, now.time).slice(-MOST_RELATIVES)),
    },
  };
}

function targetOf({ agents, resources }: ForageScene, row: number): string | undefined {
  const id = agents.target[row];
  if (id < 0) return undefined;
  if (rowOf(resources.id, id) >= 0) return `resource ${id}`;
  return rowOf(agents.id, id) >= 0 ? `agent ${id}` : undefined;
}

function gaugesOf(scene: ForageScene, row: number, roster: Roster): Gauge[] {
  const { agents } = scene;
  const { vitality, fat, stomach, inventory } = roster.blueprintAt(agents.blueprint[row]);
  const own = (key: string, usual = 0): number => agents.traits?.[key]?.[row] ?? usual;
  const units = (key: string, usual: number): number => Math.round(own(key, usual));
  const gauges = [
    {
      label: "Energy",
      value: agents.energy[row],
      max: own("vitality.maxEnergy", vitality?.maxEnergy),
      color: roster.energyColor(scene, row),
    },
    fat && {
      label: "Fat",
      value: agents.fat?.[row] ?? 0,
      max: own("fat.capacity", fat.capacity),
      color: FAT,
    },
    stomach && {
      label: "Stomach",
      value: agents.stomach?.[row].length ?? 0,
      max: units("stomach.capacity", stomach.capacity),
      color: STOMACH,
    },
    inventory && {
      label: "Carries",
      value: agents.inventory?.[row].length ?? 0,
      max: units("inventory.capacity", inventory.capacity),
      color: FOOD_COLORS[0],
    },
  ];
  return gauges.filter((gauge) => gauge !== undefined);
}

function contentsOf({ agents }: ForageScene, row: number): Body["facts"] {
  const [digesting = [], carried = []] = [agents.stomach?.[row], agents.inventory?.[row]];
  return {
    Digesting: digesting.length > 0 ? `${digesting.map(brief).join(" + ")} energy` : undefined,
    Stores: carried.map(([food, energy]) => `${food} (${brief(energy)})`).join(", ") || undefined,
  };
}

function lifeOf(
  { from: { agents }, time }: ForageMoment,
  row: number,
  roster: Roster,
): Body["facts"] {
  const { ageing, breeding } = roster.blueprintAt(agents.blueprint[row]);
  const lifespan = agents.traits?.["ageing.lifespanTicks"]?.[row] ?? ageing?.lifespanTicks;
  const [age = 0, generation = 0] = [agents.age?.[row], agents.generation?.[row]];
  return {
    Age:
      (ageing ?? breeding) &&
      `${brief(age)}${lifespan ? ` of ${brief(Math.round(lifespan))}` : ""} ticks`,
    Generation: breeding && (generation === 0 ? "a founder" : String(generation)),
    Children: breeding && String(roster.history.childrenOf(agents.id[row], time).length),
  };
}

/** Each beside the mean of the living of its species. */
function traitsOf({ agents }: ForageScene, row: number): Body["facts"] {
  const facts: Body["facts"] = {};
  for (const [key, values] of Object.entries(agents.traits ?? {})) {
    const own = values[row];
    if (own === null) continue;
    const kin = values.filter(
      (_, other) => agents.alive[other] && agents.blueprint[other] === agents.blueprint[row],
    );
    const mean = kin.reduce<number>((sum, value) => sum + (value ?? 0), 0) / kin.length;
    facts[key] = kin.length > 0 ? `${amount(own)} (mean ${amount(mean)})` : amount(own);
  }
  return facts;
}

function resourceBody({ resources }: ForageScene, row: number, roster: Roster): Body {
  const { name, foodColor } = roster.kinds[resources.blueprint[row]];
  const { maxAmount = 0, harvestRadius = 0 } =
    roster.blueprintAt(resources.blueprint[row]).harvestable ?? {};
  const [at, units] = [placeIn(resources, row), resources.amount[row]];
  const fullness = units < maxAmount ? "partly eaten" : "full";
  return {
    ...at,
    radius: 2.8 * roster.plantScale,
    status: units === 0 ? "bare" : fullness,
    gauges: [{ label: "Units", value: units, max: maxAmount, color: foodColor }],
    facts: { Blueprint: name, Position: place(at), "Harvest radius": amount(harvestRadius) },
  };
}

function siteBody(sites: NonNullable<ForageScene["sites"]>, row: number, roster: Roster): Body {
  const { shelter } = roster.blueprintAt(sites.blueprint[row]);
  const at = placeIn(sites, row);
  return {
    ...at,
    radius: 3.5,
    status: shelter && "a shelter from the cold",
    gauges: [],
    facts: {
      Blueprint: roster.kinds[sites.blueprint[row]].name,
      Position: place(at),
      Radius: shelter && amount(shelter.radius),
      Rest: shelter && `× ${amount(shelter.restFactor)}`,
    },
  };
}
