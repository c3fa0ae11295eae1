/** Agents and resources together, with every tribe's copy. */
export const MAX_ENTITIES = 10_000_000;
/** A row holds its blueprint's index in one byte. */
export const MAX_BLUEPRINTS = 256;
export const MAX_NAME_LENGTH = 64;
export const MAX_POPULATIONS = 10_000;
export const MAX_TERRITORY_CELLS = 10_000_000;
export const MAX_TRIBES = 4;
export const MAX_CHANGES = 10_000;
/** In a stomach, an inventory or a recipe. */
export const MAX_UNITS = 10_000;
export const MAX_ID = 2_147_483_647;

// A tick plus a wait, and an amount, must each fit a 32-bit column.
export const MAX_TICKS = 1_000_000_000;
export const MAX_AMOUNT = 1_000_000_000;
