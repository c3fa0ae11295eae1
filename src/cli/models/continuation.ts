import { withoutCredentials } from "../../players/llm/address.ts";
import type { ModelFlags } from "../model-flags.ts";
import { commandLine } from "../print.ts";

export interface Continuation {
  /** Null when the answers were not kept. */
  command: string | null;
  advice: string;
}

/** How to go on with a match that ended early. `args` begin with the command's name. */
export function continuationOf(
  [name, ...args]: readonly string[],
  flags: ModelFlags & { seed?: number },
  seed: number,
): Continuation {
  if (flags.cache === false) {
    const advice = "With --no-cache no answers were kept, so this match cannot be continued.";
    return { command: null, advice };
  }
  const shown = args.map(withoutCredentials);
  const seeding = flags.seed === undefined ? ["--seed", String(seed)] : [];
  const end = shown.includes("--") ? shown.indexOf("--") : shown.length;
  const command = commandLine(["ergon", name, ...shown.toSpliced(end, 0, ...seeding)]);
  const advice = [
    "To continue, at no cost for the turns already played, run this in the same folder:",
    `  ${command}`,
    (flags.maxCost ?? flags.maxTokens) !== undefined &&
      "The limit then starts afresh, and counts only new calls.",
    shown.some((word, i) => word !== args[i]) && "Put the credentials back into the base URL.",
  ];
  return { command, advice: advice.filter((line) => line !== false).join("\n") };
}
