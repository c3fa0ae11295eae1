import type { Census } from "../../core/contract.ts";
import type { Statement } from "../../core/ledger.ts";
import type { World } from "../../core/world.ts";
import { forage } from "../../games/forage/game.ts";
import type { MatchSettings } from "../../match/match.ts";
import { playMatch } from "../../match/play-match.ts";
import type { MatchResult } from "../../replay/format.ts";
import { Progress } from "../progress.ts";
import type { CensusCsv } from "./census-csv.ts";

export interface Simulation extends Pick<MatchSettings, "seed" | "config" | "record" | "signal"> {
  ticks: number;
  csv?: CensusCsv;
  /** The CSV gets each tick that this divides, and the last. */
  every: number;
}

export interface Outcome {
  result: MatchResult;
  /** Fewer than were asked for, if the run was stopped. */
  ticks: number;
  census: Census;
  /** In the order of the census's groups. */
  ledger: Statement[];
}

export async function simulate({ ticks, csv, every, ...settings }: Simulation): Promise<Outcome> {
  const progress = new Progress(ticks, "ticks");
  let world!: World;
  let tick = 0;

  function watch(watched: World, substep: number): void {
    world = watched;
    if (substep === 0) return csv?.addHeader(world.census());
    tick += 1;
    if (tick % every === 0) csv?.addTick(tick, world.census());
    progress.update(tick);
  }

  try {
    const result = await playMatch({
      ...settings,
      game: forage,
      players: [],
      substepLimit: ticks,
      watch,
    });
    const census = world.census();
    if (tick % every !== 0) csv?.addTick(tick, census);
    return { result, ticks: tick, census, ledger: world.ledger() };
  } finally {
    progress.stop();
  }
}
