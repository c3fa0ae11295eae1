export const ERGON_VERSION = "0.2.0";

/**
 * The release in which a built-in bot last changed how it plays. It is part of each one's hash, so
 * that a league can go on after any other upgrade.
 */
export const BUILT_IN_BOTS_VERSION = "0.1.0";
