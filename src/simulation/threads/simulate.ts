import { availableParallelism } from "node:os";
import type { Game } from "../../core/game.ts";
import { forage } from "../../games/forage/game.ts";
import {
  requireSimulationOptions,
  simulate as simulateHere,
  type Simulation,
  type SimulationOptions,
} from "../../match/simulate.ts";
import { ThreadPool } from "./pool.ts";

/** Each thread holds a copy of the engine, and beyond this many they only wait for each other. */
const MOST_THREADS = 64;

/** Runs a game with no players. A large world shares its work among `workers` threads. */
export async function simulate(options: SimulationOptions): Promise<Simulation> {
  requireSimulationOptions(options);
  const { game, workers = availableParallelism() } = options;
  // The helpers know the kernels of forage and of no other game.
  if (workers === 1 || game.original !== forage) return simulateHere(options);
  const threads = new ThreadPool(Math.min(workers, MOST_THREADS));
  const threaded: Game = { ...game, create: (world) => game.create({ ...world, threads }) };
  try {
    return await simulateHere({ ...options, game: threaded });
  } finally {
    await threads.close();
  }
}
