import { once } from "node:events";
import type { Command } from "commander";
import { plural } from "../../core/wording.ts";
import { startWorker } from "../../league/public.ts";
import { withToolchainFlag } from "../bot-flags.ts";
import { stopSignal } from "../exit.ts";
import { withWorkersFlag } from "../league/flags.ts";
import { modelOptionsFrom, withCacheFlags, type ModelFlags } from "../model-flags.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { sayJson, warn } from "../print.ts";

interface WorkerFlags extends Pick<ModelFlags, "llmBaseUrl" | "cache"> {
  queue: string;
  workers?: number;
  trust?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("play the matches that leagues hand to a queue")
    .requiredOption("--queue <url>", "the redis:// URL that the leagues use")
    .option(
      "--trust",
      "let jobs run bots outside the sandbox, bring their own game, and send keys to any address",
    )
    .option(
      "--llm-base-url <url>",
      "an address at which jobs may reach models with this machine's keys",
    )

    .action(work);
  withExamples(
    withJsonFlag(withToolchainFlag(withWorkersFlag(withCacheFlags(command)))),
    "ergon worker --queue redis://127.0.0.1:6379",
  );
}

async function work(flags: WorkerFlags): Promise<void> {
  const { queue, workers, trust } = flags;
  const stopped = once(stopSignal(), "abort");
  const { defaults, cache } = modelOptionsFrom(flags);
  const worker = await startWorker({
    queue,
    workers,
    trust,
    models: { defaults, cache },
    onNotice: warn,
  });
  const terms = `${plural(worker.threads, "thread")}, and ${trust ? "trusts its jobs" : "sandboxes all bots"}`;
  warn(`Worker ${worker.name} is ready. It has ${terms}. Press Ctrl-C to stop.`);
  await stopped;
  await worker.close();
  warn(`It played ${plural(worker.played, "match", "matches")}.`);
  if (flags.json) sayJson({ name: worker.name, played: worker.played });
}
