// What check and tournament share.
import type { Command } from "commander";
import { shortenError } from "../../core/wording.ts";
import type { Skipped } from "../../league/entries/field.ts";
import type { Problem } from "../../league/entries/trial.ts";
import { wholeNumber } from "../options.ts";
import { indent } from "../print.ts";

const LONGEST_PROBLEM = 2000;

export interface EntryFlags {
  entries?: string;
  seats?: number;
  trust?: boolean;
}

export function withEntryFlags(command: Command): Command {
  return command
    .option("--entries <folder>", "enter each file, folder and zip in this folder")
    .option(
      "--seats <n>",
      "players in each match (default: 2, or the game's least)",
      wholeNumber(2),
    )
    .option("--trust", "run bots outside the sandbox");
}

export function describeProblems(title: string, problems: readonly Problem[]): string {
  const lines = problems.map(({ message }) => indent(shortenError(message, LONGEST_PROBLEM)));
  return [title, ...lines].join("\n");
}

export function describeSkipped(skipped: readonly Skipped[]): string[] {
  return skipped.map(({ name, problems }) => describeProblems(`${name} was skipped:`, problems));
}
