// Helps a simulation with the jobs that it offers. One that starts late simply joins a later job.
import { BroadcastChannel, workerData } from "node:worker_threads";
import type { Job } from "../../games/forage/engine/kernel.ts";
import { takeJob } from "../../games/forage/engine/kernels.ts";
import { playShare, type Offer } from "./protocol.ts";

new BroadcastChannel(workerData as string).onmessage = (message) => {
  const offer = (message as { data: Offer }).data;
  playShare(offer, takeJob(offer.job as Job));
};
