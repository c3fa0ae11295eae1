// What a policy sees: the match as a whole, and then each of its squads. There are no coordinates,
// only shares and means, so every seat sees a mirrored position alike, in a world of any size.
import { cos, sin, TAU } from "../../../core/determinism/math.ts";
import {
  addReadings,
  ratio,
  share,
  signed,
  squashed,
  sumOf,
  type Gauge,
} from "../../../core/gauges.ts";
import { Ground } from "./ground.ts";
import type { Patch } from "./pasture.ts";
import { bestRival, pointsPerTurn, standingsIn, type Standing } from "./standing.ts";
import type { Member, Survey } from "./survey.ts";

/** `endNearness` is a half with so many turns left. */
const CLOSING_TURNS = 5;

interface Match {
  survey: Survey;
  own: Standing;
  /** The most that any rival has. */
  rival: (measure: (standing: Standing) => number) => number;
}

interface Squad {
  members: readonly Member[];
  tribeSize: number;
  ground: Ground;
}

export const MATCH_GAUGES: readonly Gauge<Match>[] = [
  share("timeLeft", ({ survey }) => turnsLeft(survey) / survey.config.match.maxTurns),
  share("endNearness", ({ survey }) => 1 - squashed(turnsLeft(survey), CLOSING_TURNS)),
  signed("lead", ({ survey: { state, config }, own, rival }) =>
    squashed(own.score - rival(({ score }) => score), pointsPerTurn(state, config)),
  ),
  share("cells", ({ survey, own }) => ratio(own.cells, survey.state.cells.length)),
  share("rivalCells", ({ survey, rival }) =>
    ratio(
      rival(({ cells }) => cells),
      survey.state.cells.length,
    ),
  ),
  share("headcount", ({ own, rival }) => ratio(own.alive, own.alive + rival(({ alive }) => alive))),
  share("energy", ({ own }) => meanEnergy(own)),
  share("rivalEnergy", ({ rival }) => rival(meanEnergy)),
  share("crowding", ({ survey, own }) => squashed(own.alive, survey.pasture.patches.length)),
  share("foodStock", ({ survey }) =>
    meanOf(survey.pasture.patches, (patch) => stockOf(patch, survey)),
  ),
  share("foodHeld", ({ survey }) =>
    meanOf(survey.pasture.patches, ({ ours, rivals }) => ratio(ours, ours + rivals)),
  ),
  share("foodUnattended", ({ survey }) =>
    meanOf(survey.pasture.patches, ({ ours, rivals }) => Number(ours + rivals === 0)),
  ),
  signed("warmth", ({ survey }) => season(sin, survey)),
  signed("warming", ({ survey }) => season(cos, survey)),
];

export const SQUAD_GAUGES: readonly Gauge<Squad>[] = [
  share("size", ({ members, tribeSize }) => members.length / tribeSize),
  share("energy", ({ members }) => meanOf(members, ({ fullness }) => fullness)),
  share("food", ({ members }) =>
    meanOf(members, ({ patch }) => (patch ? 1 / (patch.ours + patch.rivals) : 0)),
  ),
  share("ground", ({ members, ground }) =>
    meanOf(members, ({ agent }) => ground.richnessAround(agent)),
  ),
];

export function observe(survey: Survey): number[] {
  const { state, player, config } = survey;
  const standings = standingsIn(state, config);
  const own = standings[player];
  const ground = new Ground(survey);
  const readings: number[] = [];
  addReadings(readings, MATCH_GAUGES, {
    survey,
    own,
    rival: (measure) => bestRival(standings, player, measure),
  });
  for (const members of survey.squads) {
    const squad = members.length > 0 ? { members, tribeSize: own.alive, ground } : undefined;
    addReadings(readings, SQUAD_GAUGES, squad);
  }
  return readings;
}

function turnsLeft({ state, config }: Survey): number {
  return config.match.maxTurns - state.turn;
}

function meanEnergy({ stores, alive }: Standing): number {
  return ratio(stores, alive);
}

function stockOf({ resource }: Patch, { config }: Survey): number {
  return ratio(resource.amount, config.blueprints[resource.blueprint].harvestable?.maxAmount ?? 0);
}

/** 0 where there are no seasons. */
function season(wave: (radians: number) => number, { state, config }: Survey): number {
  const { amplitude = 0, periodTicks = 1 } = config.climate?.temperature ?? {};
  return Math.sign(amplitude) * wave((TAU * state.tick) / periodTicks);
}

function meanOf<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return ratio(sumOf(items, valueOf), items.length);
}
