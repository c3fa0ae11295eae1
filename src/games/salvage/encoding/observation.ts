// What a policy sees: the match as a whole, and then each of its ships. There are no coordinates,
// only amounts, distances and times, so both seats see a mirrored position alike.
import {
  addReadings,
  ratio,
  share,
  signed,
  squashed,
  sumOf,
  type Gauge,
} from "../../../core/gauges.ts";
import type { Claim } from "../bots/claims.ts";
import { fleetOf, type Outlook } from "../bots/context.ts";
import { haulersTank } from "../bots/hauling.ts";
import type { SalvageConfig } from "../config.ts";
import { closingSpeed, type Located } from "../helpers/motion.ts";
import type { Material, SalvageShip, SalvageStation } from "../state.ts";
import { burnableVinyl } from "../world/bodies.ts";
import { distanceBetween } from "../world/space.ts";
import { turnsToNextWave } from "../world/waves.ts";
import { nearestEnemy, shareOut, slotCount, slotOf } from "./fleet.ts";

interface Match extends Outlook {
  home: SalvageStation;
  away: SalvageStation;
  enemies: SalvageShip[];
}

interface Bridge {
  match: Match;
  ship: SalvageShip;
  /** The asteroids that it would be given if the whole fleet went for that material. */
  vinyl: Claim | undefined;
  uranium: Claim | undefined;
  enemy: SalvageShip | undefined;
}

export const MATCH_GAUGES: readonly Gauge<Match>[] = [
  share("timeLeft", ({ state, config }) => 1 - state.turn / config.world.maxTurns),
  share("endNearness", ({ state, config }) => soonness(config.world.maxTurns - state.turn, config)),
  share("waveNearness", ({ state, config }) =>
    soonness(turnsToNextWave(state.turn, config), config),
  ),
  signed("lead", ({ home, away, config }) => loads(home.vinyl - away.vinyl, config)),
  share("burnable", ({ home, config }) => loads(burnableVinyl(home), config)),
  share("enemyBurnable", ({ away, config }) => loads(burnableVinyl(away), config)),
  share("vinylAdrift", (match) => adrift("vinyl", match)),
  share("uraniumAdrift", (match) => adrift("uranium", match)),
  share("enemyShips", ({ enemies, config }) => enemies.length / config.ship.count),
  share("enemyFuel", (match) => enemyStore("fuel", match)),
  share("enemyCargo", (match) => enemyStore("cargo", match)),
  share("siege", ({ enemies, home, config }) =>
    Math.max(0, ...enemies.map((enemy) => nearness(enemy, home, config))),
  ),
];

export const SHIP_GAUGES: readonly Gauge<Bridge>[] = [
  share("alive", () => 1),
  share("docked", ({ ship }) => Number(ship.docked)),
  share("fuel", ({ ship, match }) => ofRoom(ship.fuel, match)),
  share("hold", ({ ship, match }) => ofRoom(ship.cargoCapacity, match)),
  share("laden", ({ ship }) => Number(ship.cargo > 0)),
  share("cargo", ({ ship }) => ratio(ship.cargo, ship.cargoCapacity)),
  share("shields", ({ ship, match }) => shieldsOf(ship, match)),
  ...approach("home", ({ match }) => match.home),
  ...approach("enemyStation", ({ match }) => match.away),
  ...prospect("vinyl"),
  ...prospect("uranium"),
  ...approach("enemy", ({ enemy }) => enemy),
  share("enemy.shields", ({ enemy, match }) => (enemy ? shieldsOf(enemy, match) : 0)),
  share("enemy.fuel", ({ enemy, match }) => ofRoom(enemy?.fuel ?? 0, match)),
  share("enemy.cargo", ({ enemy, match }) => ofRoom(enemy?.cargo ?? 0, match)),
];

export function observe(outlook: Outlook): number[] {
  const { state, player, config } = outlook;
  const match: Match = {
    state,
    player,
    config,
    home: state.stations[player],
    away: state.stations[1 - player],
    enemies: state.ships.filter(({ team }) => team !== player),
  };
  const readings: number[] = [];
  addReadings(readings, MATCH_GAUGES, match);
  const bridges = bridgesOf(match);
  for (let slot = 0; slot < slotCount(config); slot++) {
    addReadings(readings, SHIP_GAUGES, bridges.get(slot));
  }
  return readings;
}

/** By slot. Before they are fitted out, ships are seen as haulers. */
function bridgesOf(match: Match): Map<number, Bridge> {
  const fleet = fleetOf(match, () => haulersTank(match.config));
  const vinyl = shareOut("vinyl", fleet, match);
  const uranium = shareOut("uranium", fleet, match);
  return new Map(
    fleet.map((ship) => [
      slotOf(ship, match.config),
      {
        match,
        ship,
        vinyl: vinyl.get(ship),
        uranium: uranium.get(ship),
        enemy: nearestEnemy(ship, match),
      },
    ]),
  );
}

/** The speed also tells a policy, which has no memory, where the ship was last sent. */
function approach(name: string, bodyOf: (bridge: Bridge) => Located | undefined): Gauge<Bridge>[] {
  return [
    share(`${name}.nearness`, (bridge) => {
      const body = bodyOf(bridge);
      return body ? nearness(bridge.ship, body, bridge.match.config) : 0;
    }),
    signed(`${name}.closing`, (bridge) => {
      const body = bodyOf(bridge);
      const { config } = bridge.match;
      return body ? closingSpeed(bridge.ship, body, config) / config.world.maxSpeed : 0;
    }),
  ];
}

function prospect(material: Material): Gauge<Bridge>[] {
  return [
    share(`${material}.found`, (bridge) => Number(bridge[material] !== undefined)),
    share(`${material}.nearness`, (bridge) =>
      soonness(bridge[material]?.turns ?? Infinity, bridge.match.config),
    ),
    share(`${material}.tons`, (bridge) =>
      ofRoom(bridge[material]?.asteroid.mass ?? 0, bridge.match),
    ),
  ];
}

/** 1 for now, a half for the time that it takes to cross a quarter of the world, and 0 for never. */
function soonness(turns: number, { world }: SalvageConfig): number {
  return 1 / (1 + (4 * Math.max(0, turns) * world.maxSpeed) / world.size);
}

function nearness(a: Located, b: Located, config: SalvageConfig): number {
  return soonness(distanceBetween(a, b, config) / config.world.maxSpeed, config);
}

function loads(tons: number, { ship }: SalvageConfig): number {
  return squashed(tons, ship.totalCapacity);
}

function ofRoom(tons: number, { config }: Match): number {
  return ratio(tons, config.ship.totalCapacity);
}

function shieldsOf({ shields }: SalvageShip, { config }: Match): number {
  return squashed(shields, config.ship.startShields);
}

function adrift(material: Material, { state, config }: Match): number {
  const tons = sumOf(state.asteroids, (rock) => (rock.material === material ? rock.mass : 0));
  return loads(tons, config);
}

function enemyStore(store: "fuel" | "cargo", match: Match): number {
  return ofRoom(sumOf(match.enemies, (ship) => ship[store]) / match.config.ship.count, match);
}
