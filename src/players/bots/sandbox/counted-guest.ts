// What runs beside a counted script. Each call and branch that it makes, even as it loads, moves the
// count of a bot's work.
export { seededRandom } from "../../../core/determinism/random.ts";
export { enter } from "../script/guest.ts";
export { installGlobals } from "./globals.ts";
