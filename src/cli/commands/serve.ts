import { once } from "node:events";
import type { Command } from "commander";
import { readContest, serveContest } from "../../contest/public.ts";
import { InputError } from "../../core/errors.ts";
import { stopSignal } from "../exit.ts";
import { QUEUE_FLAG, withWorkersFlag } from "../league/flags.ts";
import { wholeNumber, withExamples, withJsonFlag } from "../options.ts";
import { say, warn } from "../print.ts";

interface ServeFlags {
  out?: string;
  host?: string;
  port?: number;
  url?: string;
  workers?: number;
  queue?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("run a contest: sign-up, uploads, a live ladder and a final")
    .argument("<file>", "a contest file, which needs only a line such as game: duel")
    .option("--out <folder>", "keep the contest in this folder; the same command continues it")
    .option("--host <address>", "listen on this address, such as 0.0.0.0 (default: loopback only)")
    .option(
      "--port <n>",
      "listen on this port (default: the one that this contest last used, at first 3747)",
      wholeNumber(0, 65_535),
    )
    .option(
      "--url <address>",
      "the address at which teams reach the contest, if it is behind a proxy",
    )
    .option(...QUEUE_FLAG)
    .action(serve);
  withExamples(
    withJsonFlag(withWorkersFlag(command)),
    "ergon serve contest.yaml --out cup",
    "ergon serve contest.yaml --out cup --host 0.0.0.0 --port 8080",
  );
}

async function serve(file: string, { json, ...flags }: ServeFlags): Promise<void> {
  const stopped = once(stopSignal(), "abort");
  const written = await readContest(file);
  const out = flags.out ?? written.out;
  if (out === undefined) throw new InputError("Give the contest a folder, as in --out cup.");
  const server = await serveContest({ ...written, ...flags, out, onNotice: warn });
  const { url, adminUrl } = server;
  if (json) say(JSON.stringify({ url, adminUrl }));
  else say(`The contest is at ${url} and its organiser signs in at ${adminUrl}`);
  warn("Keep the organiser's link to yourself. Press Ctrl-C to stop.");
  await stopped;
  await server.close();
}
