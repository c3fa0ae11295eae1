// Whoever can reach Redis can send a job. This is what a worker agrees to do for one.
import * as z from "zod";
import { InputError } from "../../core/errors.ts";
import { parseOrThrow } from "../../core/schema/problems.ts";
import { findGame } from "../../games/index.ts";
import { forAnotherMachine } from "../../players/bots/travel.ts";
import type { Entrant } from "../../players/entrant.ts";
import { isModel, PORTABLE_KINDS } from "../../players/kinds.ts";
import { isLoopback, parseAddress } from "../../players/llm/address.ts";
import { sharedBaseUrl } from "../../players/llm/freeze.ts";
import type { FrozenModel } from "../../players/llm/model.ts";
import { PROVIDERS } from "../../players/llm/providers.ts";
import type { ModelOptions } from "../../players/llm/settings.ts";
import { headerSchema } from "../../replay/format.ts";
import type { PackedEntrant } from "../play/batch.ts";
import { unpack, type Payload } from "../play/payload.ts";

const builtInSchema = z.strictObject({ name: z.string(), rulesVersion: z.number() });

const entrantSchema = headerSchema.shape.players.element.extend({
  kind: z.enum(PORTABLE_KINDS),
  content: z.unknown(),
});

export interface Policy {
  trust: boolean;
  models: ModelOptions;
}

export function admitGame(payload: Payload, { trust }: Policy): Payload {
  const builtIn = builtInSchema.safeParse(unpack(payload)).data;
  if (!builtIn) {
    if (trust) return payload;
    throw new InputError(
      "it has a game of your own or a plug-in, whose code no sandbox holds. Start the worker with --trust.",
    );
  }
  const { name, rulesVersion } = builtIn;
  const versions = findGame(name)?.rulesVersions;
  if (versions?.includes(rulesVersion)) return payload;
  throw new InputError(
    `it needs version ${rulesVersion} of ${name}'s rules, and the worker has ` +
      `${versions ? `version ${versions.join(" and ")}` : "none"}. Install the same Ergon on both machines.`,
  );
}

export function admitEntrant(payload: Payload, policy: Policy): PackedEntrant {
  const entrant = parseOrThrow(entrantSchema, unpack(payload), "the job's player");
  forAnotherMachine(entrant);
  if (isModel(entrant) && !policy.trust) requireKnownAddress(entrant, policy.models);
  return { ...payload, kind: entrant.kind };
}

/** The worker's keys go with every call, so a job may not choose where they are sent. */
function requireKnownAddress({ name, content }: Entrant, models: ModelOptions): void {
  const { provider, baseUrl } = (content as FrozenModel).model;
  const { baseUrl: usual, basePath } = PROVIDERS[provider];
  const isKnown = [usual, sharedBaseUrl(provider, models)].some(
    (known) => known && parseAddress(known, basePath).url === baseUrl,
  );
  if (isKnown || isLoopback(new URL(baseUrl).hostname)) return;
  throw new InputError(
    `${name} would send the worker's key to ${baseUrl}. Start the worker with that --llm-base-url, or with --trust.`,
  );
}
