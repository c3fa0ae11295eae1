import { join } from "node:path";
import type { Command } from "commander";
import { plural } from "../../core/wording.ts";
import { SITE_FILES } from "../../files/league-folder.ts";
import { Interrupted } from "../../match/deadline.ts";
import { publish, type Published } from "../../server/public.ts";
import { stopSignal } from "../exit.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson } from "../print.ts";
import { Progress } from "../progress.ts";
import { gameGiven, withCodeFlags, type CodeFlags } from "../replay-flags.ts";

interface PublishFlags extends CodeFlags {
  out: string;
  closed?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("write a league as a static site, without its bots' logs, errors or paths")
    .argument("<folder>", "a league's --out folder")
    .requiredOption("--out <site>", "the folder to write, for any web host")
    .option("--closed", "also publish the league's seed, once the contest is over")
    .action(run);
  withExamples(
    withJsonFlag(withCodeFlags(command)),
    "ergon publish cup --out site",
    "ergon publish cup --out site --closed",
  );
}

async function run(folder: string, flags: PublishFlags): Promise<void> {
  const [progress, signal] = [new Progress(0, "matches"), stopSignal()];
  try {
    const published = await publish(folder, {
      out: flags.out,
      closed: flags.closed,
      game: await gameGiven(flags),
      signal,
      onNotice: (notice) => progress.warn(notice),
      onProgress: progress.follow,
    }).finally(() => progress.stop());
    if (flags.json) sayJson(published);
    else say(describe(published));
  } catch (error) {
    throw signal.aborted ? new Interrupted() : error;
  }
}

function describe({ site, closed, matches, replays, digest }: Published): string {
  return [
    `Published ${plural(matches, "match", "matches")} with ${plural(replays, "replay")}. Copy the whole folder to a web host.`,
    `Site:   ${join(site, SITE_FILES.front)}`,
    `Seed:   ${closed ? "shown" : "withheld. Publish again with --closed once the contest is over."}`,
    `Digest: ${digest}`,
  ].join("\n");
}
