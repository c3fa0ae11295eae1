// ergon-arena/salvage: what a salvage bot needs.
import type { Bot } from "../../core/bot.ts";
import type { SalvageConfig } from "./config.ts";
import type { SalvageEvent } from "./events.ts";
import type { SalvageOrders } from "./orders.ts";
import type { SalvageState } from "./state.ts";

export type SalvageBot = Bot<SalvageConfig, SalvageState, SalvageOrders, SalvageEvent>;

export type { SalvageConfig, SalvageEvent, SalvageOrders, SalvageState };
export type { Command, ShipOrder } from "./orders.ts";
export type { Material, SalvageAsteroid, SalvageShip, SalvageStation } from "./state.ts";

export { beamCost, beamDamage, longestBeam, type Target } from "./physics/beams.ts";
export { asteroidRadius, burnableVinyl, canDock, fits, shipMass } from "./world/bodies.ts";
export { encodings } from "./encoding/encoding.ts";
export { forecastShip, fuelCost } from "./helpers/forecast.ts";
export {
  beamLengthFor,
  beamShieldLoss,
  beamTarget,
  breakEvenDistance,
  exchangeRatio,
} from "./helpers/gunnery.ts";
export { interceptCourse, type Course } from "./helpers/intercept.ts";
export { closingSpeed, positionAfter, timeToImpact, type Located } from "./helpers/motion.ts";
export { bearingTo, displacement, distanceBetween } from "./world/space.ts";
export { turnsToNextWave } from "./world/waves.ts";
