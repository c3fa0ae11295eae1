// ergon-arena/salvage: what a salvage bot needs.
import type { Bot } from "../../core/bot.ts";
import type { SalvageConfig } from "./config.ts";
import type { SalvageEvent } from "./events.ts";
import type { SalvageOrders } from "./orders.ts";
import type { SalvageState } from "./state.ts";

export type SalvageBot = Bot<SalvageConfig, SalvageState, SalvageOrders, SalvageEvent>;

export type { SalvageConfig, SalvageEvent, SalvageOrders, SalvageState };
export type { ShipOrder } from "./orders.ts";
export type { Material, SalvageAsteroid, SalvageShip, SalvageStation } from "./state.ts";
export { beamCost, beamDamage } from "./beams.ts";
export { asteroidRadius, fits, shipMass } from "./bodies.ts";
export { beamTarget } from "./helpers/gunnery.ts";
export { closingSpeed } from "./helpers/motion.ts";
export { bearingTo, displacement, distanceBetween } from "./space.ts";
