import { resolve } from "node:path";
import { InputError } from "../../core/errors.ts";
import { sha256Hex } from "../../core/determinism/hash.ts";
import { parseOrThrow } from "../../core/schema/problems.ts";
import { respell } from "../../core/wording.ts";
import { readBytes } from "../../files/disk.ts";
import { Settings } from "../../files/settings/settings.ts";
import { decodeText } from "../../core/text.ts";
import type { Frozen } from "../entrant.ts";
import { hasCredentials, parseAddress } from "./address.ts";
import { variable } from "./environment.ts";
import type { FrozenModel, Model, ProviderName } from "./model.ts";
import { PROVIDERS } from "./providers.ts";
import { modelSettingsSchema, type ModelOptions, type ModelSettings } from "./settings.ts";
import { parseSource } from "./source.ts";

const MAX_INSTRUCTIONS_FILE_BYTES = 1024 * 1024;
const TEXT_KEYS = ["instructions", "instructionsFile", "baseUrl", "keyVariable"];

export function freeze(
  source: string,
  folder: string,
  own: ModelSettings,
  options: ModelOptions,
): Frozen<FrozenModel> {
  const { provider, name, assignments } = parseSource(source);
  const shared = sharedSettings(options);
  const settings = settingsOver(
    { ...shared, baseUrl: undefined, ...checked(own) },
    assignments,
    "",
  );
  const { temperature, maxOutputTokens, reasoningEffort, keyVariable, timeoutSeconds } = settings;
  const model: Model = {
    provider,
    name,
    baseUrl: baseUrlOf(provider, settings.baseUrl, options),
    temperature,
    maxOutputTokens,
    reasoningEffort,
    instructions: instructionsOf(settings, folder),
    structured: settings.structured === false ? false : undefined,
  };
  const { price, checkContext } = settings;
  const content = JSON.stringify({ model, keyVariable, timeoutSeconds, price, checkContext });
  const hash = sha256Hex(JSON.stringify(model));
  return { name, kind: "llm", hash, content: JSON.parse(content) as FrozenModel };
}

/** The address of a model that has none of its own, as it was written, credentials and all. */
export function sharedBaseUrl(provider: ProviderName, options: ModelOptions): string | undefined {
  const given = sharedSettings(options).baseUrl;
  if (given !== undefined) return given;
  const { baseUrl, baseUrlVariable, toBaseUrl } = PROVIDERS[provider];
  const value = baseUrlVariable && variable(baseUrlVariable, options);
  return value === undefined ? baseUrl : (toBaseUrl?.(value) ?? value);
}

function baseUrlOf(provider: ProviderName, own: string | undefined, options: ModelOptions): string {
  const written = own ?? sharedBaseUrl(provider, options);
  if (written === undefined) {
    throw new InputError(
      "a compatible server needs an address. Add --llm-base-url http://host:port/v1, or give this player a baseUrl.",
    );
  }
  const address = parseAddress(written, PROVIDERS[provider].basePath);
  if (own !== undefined && hasCredentials(address)) {
    throw new InputError(
      "a player's own baseUrl goes on record, so it must hold no credentials. " +
        "Put the key in a variable and name that with keyVariable, or use --llm-base-url.",
    );
  }
  return address.url;
}

function sharedSettings({ defaults = {}, set = [] }: ModelOptions): ModelSettings {
  const settings = settingsOver(checked(defaults), set, "--llm ");
  const { instructionsFile: file } = settings;
  return { ...settings, instructionsFile: file && resolve(file) };
}

function checked(settings: ModelSettings): ModelSettings {
  const given = Object.entries(settings).filter(([, value]) => value !== undefined);
  return parseOrThrow(modelSettingsSchema, Object.fromEntries(given), "model settings");
}

/** An error names the key alone, in case the value is a secret. */
function settingsOver(
  base: ModelSettings,
  assignments: readonly string[],
  flag: string,
): ModelSettings {
  const settings = new Settings(modelSettingsSchema, base);
  for (const assignment of assignments) {
    const [key, ...rest] = assignment.split("=");
    // Prose and paths must not be read as YAML, in which ": " and " #" mean something.
    const isText = rest.length > 0 && respell(key, TEXT_KEYS) !== undefined;
    const written = isText ? `${key}=${JSON.stringify(rest.join("="))}` : assignment;
    settings.set(written, `${flag}${key}=…`);
  }
  return settings.resolve();
}

function instructionsOf(settings: ModelSettings, folder: string): string | undefined {
  const { instructions = "", instructionsFile: file } = settings;
  const fromFile = file
    ? decodeText(readBytes(resolve(folder, file), MAX_INSTRUCTIONS_FILE_BYTES))
    : "";
  const text = `${instructions.trim()}\n\n${fromFile.trim()}`.replaceAll("\r\n", "\n").trim();
  return checked({ instructions: text === "" ? undefined : text }).instructions;
}
