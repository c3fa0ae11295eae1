import { InputError } from "../../core/errors.ts";
import { parseAddress, type Address } from "./address.ts";
import { variable } from "./environment.ts";
import { sharedBaseUrl } from "./freeze.ts";
import type { FrozenModel } from "./model.ts";
import { PROVIDERS } from "./providers.ts";
import type { ModelOptions } from "./settings.ts";

/** A shorter key is a placeholder, and hiding it would tear holes in ordinary words. */
const SHORTEST_SECRET = 6;

/** What this machine needs to reach a model. It is never stored or sent to a worker. */
export interface Credentials {
  address: Address;
  key: string | undefined;
  /** Where the key came from, or where one could go. */
  keyVariable: string;
  /** To be applied to everything that comes back from the provider. */
  redact: (text: string) => string;
}

export function credentialsFor(frozen: FrozenModel, options: ModelOptions): Credentials {
  const provider = PROVIDERS[frozen.model.provider];
  const names = frozen.keyVariable ? [frozen.keyVariable] : provider.keyVariables;
  const keyVariable = names.find((name) => variable(name, options)) ?? names[0];
  const key = variable(keyVariable, options);
  if (key === undefined && (provider.needsKey || frozen.keyVariable)) {
    throw new InputError(
      `there is no API key. Set ${keyVariable} in the environment, or in a .env file in the working folder.`,
    );
  }
  if (key !== undefined && /[^ -~]/.test(key)) {
    throw new InputError(
      `${keyVariable} holds a line break or another character that no key has. Copy the key again.`,
    );
  }
  const address = addressOf(frozen, options);
  return { address, key, keyVariable, redact: redactor([key, ...secretsOf(address)]) };
}

/** Credentials in the shared base URL go to that very address and to no other. */
function addressOf({ model }: FrozenModel, options: ModelOptions): Address {
  const written = sharedBaseUrl(model.provider, options);
  const shared = written ? parseAddress(written, PROVIDERS[model.provider].basePath) : undefined;
  return shared?.url === model.baseUrl ? shared : { url: model.baseUrl, secretParameters: [] };
}

function secretsOf({ login, secretParameters }: Address): string[] {
  const values = secretParameters.map(([, value]) => value);
  if (login === undefined) return values;
  const [user, ...password] = login.split(":");
  return [...values, login, password.join(":") || user, Buffer.from(login).toString("base64")];
}

function redactor(secrets: readonly (string | undefined)[]): (text: string) => string {
  const spellings = secrets
    .filter((secret) => secret !== undefined)
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, encodeURIComponent(secret), JSON.stringify(secret).slice(1, -1)])
    .sort((a, b) => b.length - a.length);
  return (text) => spellings.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
}
