// Which bots can play away from the machine on which they were frozen.
import { InputError } from "../../core/errors.ts";
import type { Entrant } from "../entrant.ts";
import type { ProcessContent } from "./process/content.ts";

const NO_FROZEN_COPY =
  "A bare command has no frozen copy. Put its files in a folder, with a bot.yaml that says how to run it.";

/** A `cmd:…`, which runs only locally and outside the sandbox. */
function isBareCommand({ kind, content }: Pick<Entrant, "kind" | "content">): boolean {
  return kind === "process" && (content as ProcessContent | null)?.form === "command";
}

export function requireFrozenCopy(entrant: Omit<Entrant, "name">): void {
  if (!isBareCommand(entrant)) return;
  throw new InputError(
    `${entrant.source}: it cannot run in the sandbox. ${NO_FROZEN_COPY}\n` +
      "If you trust every bot, leave out --sandbox, or give a tournament --trust.",
  );
}

/** Any entrant as it may be sent to a queue: the bot alone, without a way to its neighbours. */
export function forAnotherMachine(entrant: Entrant): Entrant {
  const refuse = (cause: string): InputError =>
    new InputError(`${entrant.source}: it cannot be sent to a worker. ${cause}`);
  if (isBareCommand(entrant)) throw refuse(NO_FROZEN_COPY);
  const content = entrant.content as ProcessContent;
  if (entrant.kind !== "process" || content.form !== "python") return entrant;
  const { home, ...alone } = content;
  if (home === undefined || alone.files.length === 1) return { ...entrant, content: alone };
  throw refuse(
    `It imports its neighbour ${alone.files[1].path}. Make them a folder with a bot.py.`,
  );
}
