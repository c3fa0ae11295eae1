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

/** The error that ends a match: the user's to mend, or the provider's fault and nobody's loss. */
export function finalError(
  failure: Failure,
  tries: number,
  player: { name: string; model: Model; credentials: Credentials },
): Error {
  const { name, model, credentials } = player;
  const explain = (what: string, advice: string): string =>
    `${name}: ${model.provider} at ${model.baseUrl} ${what} (${gistOf(failure)}). ${advice}`;
  const stillFailing = `after ${plural(tries, "try", "tries")}`;
  switch (failure.kind) {
    case "key":
      return new InputError(
        credentials.key === undefined
          ? explain("wants an API key", `Set ${credentials.keyVariable}.`)
          : explain("refused the API key", `Check ${credentials.keyVariable}.`),
      );
    case "model":
      return new InputError(
        explain(
          `has no model called ${quote(model.name)}`,
          "Check the model's name, and the base URL, which usually ends in /v1.",
        ),
      );
    case "redirect":
      return new InputError(explain("redirects", "Give the new address as the base URL."));
    case "proxy":
      return new InputError(
        explain(
          "is behind a proxy that refused the call",
          "Check HTTPS_PROXY or HTTP_PROXY and the login in it, or list this host in NO_PROXY.",
        ),
      );
    case "truncated":
      return new InputError(
        explain(
          "read only a part of the prompt",
          `${largerContext(model)} If it is only the server's count that is wrong, set checkContext=false.`,
        ),
      );
    case "extraction":
      return new InputError(
        explain(
          "refused the prompt as a request for the model's reasoning",
          "It would refuse every turn. Take any request for reasoning or thoughts out of the " +
            "instructions. A match that was begun under prompt version 1 needs another seed or --cache.",
        ),
      );
    case "request":
    case "refusal": {
      const isTooLong = /context.{0,20}(size|length|window)/i.test(failure.message);
      const advice = isTooLong ? largerContext(model) : "Check this model's settings.";
      return new InputError(explain("rejected the request", advice));
    }
    case "quota":
      return new ServiceError(
        explain("has no quota or credit left for this key", "Add some, or wait until it renews."),
      );
    case "unreachable":
      return new ServiceError(
        explain(
          `cannot be reached ${stillFailing}`,
          "Check the address, and that the server runs.",
        ),
      );
    case "timeout":
      return new ServiceError(
        explain(`is too slow ${stillFailing}`, "For a slow model, raise timeoutSeconds."),
      );
    case "outage":
    case "rate-limit": {
      const seconds = Math.ceil((failure.details.retryAfterMs ?? 0) / 1000);
      const asked = seconds > 0 ? `It asks for a wait of ${seconds} s. ` : "";
      const advice = `${asked}Try again later, or wait longer with --llm-patience.`;
      return new ServiceError(explain(`still fails ${stillFailing}`, advice));
    }
  }
}
