import { oncePer } from "../../../../src/core/data.ts";
import { hasTwoManoeuvres } from "../../../../src/games/salvage/rules/commands.ts";
import type { Point } from "../../../../src/core/shapes.ts";
import { salvageOrdersSchema } from "../../../../src/games/salvage/orders.ts";
import type {
  SalvageConfig,
  SalvageEvent,
  SalvageShip,
  SalvageState,
} from "../../../../src/games/salvage/public.ts";
import { siftOrders } from "../../../../src/core/orders.ts";
import { clamp } from "../../../../src/core/determinism/math.ts";
import { abbreviated, inSentence } from "../../names.ts";
import type { Moment } from "../../replay/moment.ts";
import { areaAround } from "../../stage/camera.ts";
import type { Painter } from "../../stage/painter.ts";
import type { Scene, SceneContext } from "../scene.ts";
import { drawSky } from "../space.ts";
import { MATERIAL_ART } from "./art.ts";
import { bodiesIn, bodyCalled, bodyNames, salvageAt, wrapped } from "./bodies.ts";
import { drawAsteroid, drawField, drawShip, drawStation } from "./draw.ts";
import { drawEffect, drawWakes, EFFECT_TURNS } from "./effects.ts";
import { salvageEditor } from "./editor.tsx";

const WAKE_TURNS = 5;
const WAKE_STEPS = 20;
const LONGEST_TAG = 20;

type Now = Moment<SalvageState, SalvageEvent>;

export function salvageScene({
  config,
  accounts,
}: SceneContext<SalvageConfig>): Scene<SalvageState, SalvageEvent> {
  const { size } = config.world;
  const world = areaAround([{ x: 0, y: 0 }], size / 2);
  const tags = abbreviated(accounts, LONGEST_TAG).map(inSentence);
  const stateAt = oncePer((moment: Now) => salvageAt(moment, config));
  const laps = [-size, 0, size].flatMap((x) => [-size, 0, size].map((y) => ({ x, y })));

  function drawBodies(painter: Painter, moment: Now): void {
    const { stations, asteroids, ships } = stateAt(moment);
    const isInView = (body: Point): boolean => painter.sees(body, 4 * config.station.radius);
    for (const station of stations.filter(isInView)) {
      drawStation(painter, station, tags[station.team], moment.turns, config);
    }
    for (const asteroid of asteroids) drawAsteroid(painter, asteroid, moment.turns, config);
    for (const ship of ships.filter(isInView)) {
      drawShip(painter, ship, thrustOf(ship, moment, config), moment.turns, config);
    }
  }

  return {
    world,
    art: Object.values(MATERIAL_ART),
    secondsPerTurn: 0.35,
    scoreLabel: "Vinyl, t",
    goal: "Fly into violet records to take vinyl aboard, and bring it to your station. Green uranium is fuel. The station with more vinyl at the end wins.",
    maxTurns: config.world.maxTurns,
    editor: salvageEditor(config),

    draw(painter, moment) {
      const past = Array.from({ length: WAKE_STEPS }, (_, step) => {
        const { from, to, share } = moment.earlier((WAKE_TURNS * step) / WAKE_STEPS);
        return salvageAt(
          { from: { ...from, asteroids: [] }, to: { ...to, asteroids: [] }, share },
          config,
        ).ships;
      });
      drawSky(painter, 0);
      drawField(painter, world);
      // What leaves by one edge is already showing at the other, as part of the neighbouring copy.
      for (const lap of laps) {
        painter.shifted(lap, () => {
          drawWakes(painter, past, config);
          drawBodies(painter, moment);
          moment.forRecent(EFFECT_TURNS, (event, age) => {
            const reach = event.type === "beam" ? event.length : event.type === "wave" ? size : 0;
            if (painter.sees(event, reach + size / 8))
              drawEffect(painter, event, age, stateAt(moment), config);
          });
        });
      }
    },

    bodies: ({ from }) => bodyNames(from),
    body: (moment, name) => bodyCalled(name, stateAt(moment), config),
    bodiesIn,
    isKey: (event) =>
      event.type === "beam"
        ? event.hit?.kind === "ship"
        : event.type === "delivery" || event.type === "death",
    wrap: (point) => wrapped(point, config),
  };
}

/** How hard a ship is burning, from −1 to 1: as it was ordered, while that changes anything. */
function thrustOf(ship: SalvageShip, { orders, to }: Now, config: SalvageConfig): number {
  const later = to.ships.find(({ id }) => id === ship.id) ?? ship;
  if (later.vx === ship.vx && later.vy === ship.vy && later.fuel === ship.fuel) return 0;
  const { ships = [] } = siftOrders(salvageOrdersSchema, orders[ship.team]).orders;
  const order = ships.find(({ id }) => id === ship.id);
  return order && !hasTwoManoeuvres(order)
    ? clamp((order.thrust ?? 0) / config.world.maxSpeed, -1, 1)
    : 0;
}
