import { switchModes } from "../processors/appetite.ts";
import { seekFood } from "../processors/decision.ts";
import { dropDepletedTargets, listNearTargets } from "../processors/harvesting.ts";
import { move } from "../processors/movement.ts";
import { regrow } from "../processors/regrowth.ts";
import type { SharedForage } from "../world/live.ts";
import { playerOf, type AnyKernel, type Job } from "./kernel.ts";

const KERNELS: readonly AnyKernel[] = [
  listNearTargets,
  dropDepletedTargets,
  regrow,
  switchModes,
  seekFood,
  move,
];

let known: Pick<Job, "tablesId" | "forage"> | undefined;

/** What another thread makes of a job: the function that plays one of its blocks. */
export function takeJob(job: Job): (block: number) => void {
  const kernel = KERNELS.find(({ name }) => name === job.kernel);
  if (!kernel) throw new Error(`The kernel "${job.kernel}" is not listed.`);
  return playerOf(kernel, { ...job, forage: sameAsBefore(job) });
}

/** Each job brings a new clone of the world, but a hot loop is quickest over a single one. */
function sameAsBefore(job: Job): SharedForage {
  const { agents, resources, ...rest } = job.forage;
  if (known?.tablesId !== job.tablesId)
    known = { tablesId: job.tablesId, forage: { agents, resources, ...rest } };
  return Object.assign(known.forage, rest);
}
