import { readScenarioFile } from "../league/scenario-file.ts";
import { contestFileSchema, type ContestOptions } from "./options.ts";

export type ContestFileOptions = Omit<ContestOptions, "out"> & { out?: string };

/** Reads a contest file, as options for `serveContest`. Its paths start at its own folder. */
export async function readContest(file: string): Promise<ContestFileOptions> {
  const { scenario, keys, where } = await readScenarioFile(file, contestFileSchema);
  const { baselines, turnMs, bankMs, ...rest } = keys;
  const folder = scenario.configFolder;
  return {
    ...rest,
    ...scenario,
    limits: { turnMs, bankMs },
    baselines: baselines?.map((player, i) => ({ player, folder, where: where("baselines", i) })),
  };
}
