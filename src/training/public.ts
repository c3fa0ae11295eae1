import type { Environment } from "./environment.ts";
import type { EnvironmentOptions, TextEnvironmentOptions } from "./options.ts";
import type { TextEnvironment } from "./text-environment.ts";

export type { Environment, EnvironmentOptions, TextEnvironment, TextEnvironmentOptions };

/** Worlds in which a policy learns, by the game's encoding. Call `close` after the last step. */
export async function openEnvironment(options: EnvironmentOptions): Promise<Environment> {
  return (await import("./environment.ts")).openEnvironment(options);
}

/** Worlds in which a language model learns, by its prompts. Call `close` after the last step. */
export async function openTextEnvironment(
  options: TextEnvironmentOptions,
): Promise<TextEnvironment> {
  return (await import("./text-environment.ts")).openTextEnvironment(options);
}
