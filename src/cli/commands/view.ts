import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { writeAtomically } from "../../files/disk.ts";
import { PAGE, requireHarmless } from "../../files/outputs.ts";
import { readReplayText } from "../../files/replay-reader.ts";
import { replayPage, serveReplays } from "../../server/public.ts";
import { showPage, withPageFlags, type PageFlags } from "../browser.ts";
import { stopSignal } from "../exit.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { say, sayJson, warn } from "../print.ts";
import { USUAL_FOLDER } from "../recording.ts";

interface ViewFlags extends PageFlags {
  html?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .description("watch a replay in the browser, or browse a folder of them")
    .argument("[replay | folder]", `what to open (default: ./${USUAL_FOLDER})`)
    .option("--html <file>", "write one page that holds the replay and opens from disk")
    .action((path: string | undefined, flags: ViewFlags) =>
      flags.html === undefined ? serve(path, flags) : writePage(path, flags.html, flags),
    );
  withExamples(
    withJsonFlag(withPageFlags(command)),
    "ergon view",
    "ergon view final.jsonl --html final.html",
  );
}

async function serve(path: string | undefined, flags: ViewFlags): Promise<void> {
  const stopped = once(stopSignal(), "abort");
  const site = await serveReplays(path ?? (existsSync(USUAL_FOLDER) ? USUAL_FOLDER : null), flags);
  showPage("Watch at", site.url, flags);
  warn("Press Ctrl-C to stop.");
  if (flags.json) sayJson({ url: site.url });
  await stopped;
  await site.close();
}

async function writePage(path: string | undefined, page: string, flags: ViewFlags): Promise<void> {
  if (path === undefined || (existsSync(path) && statSync(path).isDirectory())) {
    throw new InputError(
      "--html takes one replay, as in: ergon view final.jsonl --html final.html",
    );
  }
  if (flags.port !== undefined) throw new InputError("--html serves nothing. Leave --port out.");
  requireHarmless([[page, PAGE]], [path]);
  writeAtomically(page, replayPage(await readReplayText(path), basename(path)));
  if (flags.json) sayJson({ html: page });
  else say(`Page: ${page}`);
}
