import type { Command } from "commander";
import { plural } from "../../core/wording.ts";
import { exportTranscripts } from "../../files/transcripts.ts";
import { withExamples, withJsonFlag } from "../options.ts";
import { sayJson, warn } from "../print.ts";

export function define(command: Command): void {
  command
    .description("write what the models were asked and what they answered, as JSON Lines")
    .argument("<replay | folder>", "a replay, a folder of them, or the --out folder of a run")
    .requiredOption("--transcripts <file>", "where to write one row for each call")
    .action(run);
  withExamples(withJsonFlag(command), "ergon export cup --transcripts calls.jsonl");
}

async function run(source: string, flags: { transcripts: string; json?: boolean }): Promise<void> {
  const done = await exportTranscripts(source, flags.transcripts);
  if (flags.json) sayJson(done);
  // On stderr, so that the rows may go to /dev/stdout.
  else
    warn(
      `${done.file}: ${plural(done.calls, "call")} from ${plural(done.matches, "match", "matches")}.`,
    );
}
