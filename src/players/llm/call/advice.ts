import { InputError, ServiceError } from "../../../core/errors.ts";
import { plural, quote, shorten } from "../../../core/wording.ts";
import type { Credentials } from "../credentials.ts";
import type { Model } from "../model.ts";
import type { Failure } from "./failure.ts";

const LONGEST_MESSAGE = 400;

export function gistOf({ message }: Failure): string {
  return shorten(message, LONGEST_MESSAGE).replace(/\.$/, "");
}

function largerContext({ provider }: Model): string {
  const ollama = "OLLAMA_CONTEXT_LENGTH=16384 ollama serve, or num_ctx in a Modelfile";
  const ways = provider === "ollama" ? ollama : `--ctx-size for llama.cpp; ${ollama}`;
  return `Give the model a larger context (${ways}).`;
}

interface Caller {
  name: string;
  model: Model;
  credentials: Credentials;
}

/** What the provider did, and what to do about it. */
type Advice = [what: string, remedy: string];

const NOT_THE_USERS: Failure["kind"][] = [
  "quota",
  "unreachable",
  "timeout",
  "outage",
  "rate-limit",
];

/** The error that ends a match: the user's to mend, or the provider's fault and nobody's loss. */
export function finalError(failure: Failure, tries: number, caller: Caller): Error {
  const { name, model } = caller;
  const [what, remedy] = adviceOn(failure, `after ${plural(tries, "try", "tries")}`, caller);
  const message = `${name}: ${model.provider} at ${model.baseUrl} ${what} (${gistOf(failure)}). ${remedy}`;
  return NOT_THE_USERS.includes(failure.kind) ? new ServiceError(message) : new InputError(message);
}

function adviceOn(failure: Failure, afterTries: string, { model, credentials }: Caller): Advice {
  switch (failure.kind) {
    case "key":
      return credentials.key === undefined
        ? ["wants an API key", `Set ${credentials.keyVariable}.`]
        : ["refused the API key", `Check ${credentials.keyVariable}.`];
    case "model":
      return [
        `has no model called ${quote(model.name)}`,
        "Check the model's name, and the base URL, which usually ends in /v1.",
      ];
    case "redirect":
      return ["redirects", "Give the new address as the base URL."];
    case "proxy":
      return [
        "is behind a proxy that refused the call",
        "Check HTTPS_PROXY or HTTP_PROXY and the login in it, or list this host in NO_PROXY.",
      ];
    case "truncated":
      return [
        "read only a part of the prompt",
        `${largerContext(model)} If it is only the server's count that is wrong, set checkContext=false.`,
      ];
    case "extraction":
      return [
        "refused the prompt as a request for the model's reasoning",
        "It would refuse every turn. Take any request for reasoning or thoughts out of the " +
          "instructions. A match that was begun under prompt version 1 needs another seed or --cache.",
      ];
    case "request":
    case "refusal": {
      const isTooLong = /context.{0,20}(size|length|window)/i.test(failure.message);
      return [
        "rejected the request",
        isTooLong ? largerContext(model) : "Check this model's settings.",
      ];
    }
    case "quota":
      return ["has no quota or credit left for this key", "Add some, or wait until it renews."];
    case "unreachable":
      return [`cannot be reached ${afterTries}`, "Check the address, and that the server runs."];
    case "timeout":
      return [`is too slow ${afterTries}`, "For a slow model, raise timeoutSeconds."];
    case "outage":
    case "rate-limit":
      return [`still fails ${afterTries}`, laterTry(failure)];
  }
}

function laterTry({ details: { retryAfterMs = 0 } }: Failure): string {
  const seconds = Math.ceil(retryAfterMs / 1000);
  const asked = seconds > 0 ? `It asks for a wait of ${seconds} s. ` : "";
  return `${asked}Try again later, or wait longer with --llm-patience.`;
}
