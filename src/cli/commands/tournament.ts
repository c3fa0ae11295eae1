import type { Command } from "commander";
import { InputError } from "../../core/errors.ts";

export function define(command: Command): void {
  command.description("not available yet").action(() => {
    throw new InputError("ergon tournament is not available yet.");
  });
}
