/** In one run of a command. */
export const MAX_MATCHES = 10_000_000;
/** With more than two seats or in Swiss rounds, since its ratings need every match in memory. */
export const MAX_RANKED_MATCHES = 1_000_000;
export const MAX_SWISS_ROUNDS = 100;
export const MAX_ENTRANTS = 256;
export const MAX_SWEEP_POINTS = 2500;
export const MAX_SWEEP_TICKS = 1_000_000_000;
/** Censuses in a sweep's time series: of one simulation, and of all. */
export const MAX_SERIES_SAMPLES = { run: 20_000, sweep: 1_000_000 };
/** Each trial of a tuning has rows of its own in the results, and is held in memory. */
export const MAX_TUNING_MATCHES = 1_000_000;
export const MAX_PARAMS = 100;
/** Threads on one machine. */
export const MAX_WORKERS = 1024;
/** Matches in a row in which a bot runs out of time before its first orders. */
export const STALLS_TO_BENCH = 3;

export const DEFAULT_PAIRS = 20;
export const DEFAULT_MAX_PAIRS = 5000;
export const DEFAULT_SEEDS = 10;
export const DEFAULT_TUNING_MATCHES = 4000;
export const DEFAULT_TRIALS = 4;
export const DEFAULT_MODEL_CALLS = 4;
export const DEFAULT_QUEUE_WAIT_SECONDS = 30;
