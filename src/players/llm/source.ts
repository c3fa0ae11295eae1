// A model as it is typed: llm:<provider>/<model>,key=value,key=value
import { InputError } from "../../core/errors.ts";
import { quote, suggest } from "../../core/wording.ts";
import type { ProviderName } from "./model.ts";
import { PROVIDERS } from "./providers.ts";

/** Any other comma belongs to the value before it, so that instructions may hold commas. */
const BEFORE_A_SETTING = /,\s*(?=[a-z][\w.-]*=)/i;
const EXAMPLE = "llm:openai/<model> or llm:ollama/<model>,temperature=0";

export interface Source {
  provider: ProviderName;
  name: string;
  /** Each is `key=value`. */
  assignments: string[];
}

export function parseSource(source: string): Source {
  const [head, ...assignments] = source.slice("llm:".length).split(BEFORE_A_SETTING);
  const [written, ...rest] = head.split("/");
  const provider = written.trim().toLowerCase();
  const name = rest.join("/").trim();
  if (provider === "" || name === "")
    throw new InputError(`give a provider and a model, as in ${EXAMPLE}.`);
  if (!isProvider(provider)) {
    throw new InputError(
      `there is no provider called ${quote(written)}. ${suggest(written, Object.keys(PROVIDERS))}`,
    );
  }
  if (/[,?=&]/.test(name)) {
    throw new InputError(`write each setting as key=value after a comma, as in ${EXAMPLE}.`);
  }
  return { provider, name, assignments };
}

/** The source without its settings, which may be long or, by mistake, hold a key. */
export function labelOf(source: string): string {
  return source.split(/[,?]/)[0];
}

function isProvider(name: string): name is ProviderName {
  return Object.hasOwn(PROVIDERS, name);
}
