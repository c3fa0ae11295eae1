// Servers that speak one API still differ in what they take. A request's form holds those
// choices, and changes to suit what a server objects to.
import { EFFORTS, knownEfforts, nearestEffort, type Effort } from "../effort.ts";
import type { Model } from "../model.ts";
import { PROVIDERS } from "../providers.ts";
import { NEEDS_RESPONSES_API, type Failure } from "./failure.ts";

export interface RequestForm {
  usesResponsesApi: boolean;
  /** Who says the fixed part. Left out, the SDK chooses between `system` and `developer`. */
  role?: "system" | "user";
  /** The name of the output limit, where the SDK's is not taken. */
  limitKey?: "max_tokens" | "max_completion_tokens";
  marksCache: boolean;
  temperature?: number;
  effort?: Effort;
  /** The efforts that the model may have, as far as is known. */
  efforts: readonly Effort[];
}

type Remedy = (
  objection: string,
  form: RequestForm,
  model: Model,
) => Partial<RequestForm> | false | undefined;

const NO_SYSTEM_ROLE =
  /\b(system|developer)\W{1,3}(role|message|prompt|instruction)|\broles?\b.{0,120}\b(system|developer|assistant)\b|only user and assistant|system_?instruction/i;
const ABOUT_EFFORT = /effort|reasoning|thinking|\bthink\b|\bbudget\b/i;
const NO_EFFORT_AT_ALL =
  /(unsupported|unrecognized|unknown) (request )?(param|argument|field|name)|extra inputs|does not support (thinking|(the )?(\w+ )?parameter)/i;
const BEFORE_A_CHOICE = /supported (values|levels)|must be|should be|one of|valid (values|levels)/i;
const ABOUT_A_NAME = /support|unknown|unrecognized|permitted|allowed|unexpected|instead/i;

const REMEDIES: Remedy[] = [
  (objection, { usesResponsesApi }, { provider }) =>
    NEEDS_RESPONSES_API.test(objection) &&
    PROVIDERS[provider].openResponses !== undefined &&
    !usesResponsesApi && { usesResponsesApi: true },
  (objection, { marksCache }) =>
    /prompt_cache|cache_control/i.test(objection) && marksCache && { marksCache: false },
  (objection, { limitKey }, { maxOutputTokens }) => {
    const refused = /max_(completion_)?tokens/.exec(objection)?.[0];
    if (!refused || limitKey || !maxOutputTokens || !ABOUT_A_NAME.test(objection)) return false;
    const asked = /use \W?(max_tokens|max_completion_tokens)/i.exec(objection)?.[1];
    const isLonger = asked ? asked !== "max_tokens" : refused === "max_tokens";
    return { limitKey: isLonger ? "max_completion_tokens" : "max_tokens" };
  },
  (objection, { role }) => {
    if (role === "user" || !NO_SYSTEM_ROLE.test(objection)) return false;
    const isDeveloper = /developer(?! instruction)/i.test(objection);
    return { role: isDeveloper && !role ? "system" : "user" };
  },
  (objection, { temperature }) =>
    /temperature/i.test(objection) &&
    /support|deprecated|only/i.test(objection) &&
    temperature !== undefined && { temperature: undefined },
  (objection, form, { reasoningEffort: wanted }) => {
    if (!wanted || !form.effort || !ABOUT_EFFORT.test(objection)) return false;
    const efforts = offeredIn(objection, form.efforts).filter((effort) => effort !== form.effort);
    return { efforts, effort: nearestEffort(wanted, efforts) };
  },
];

export function firstForm(model: Model): RequestForm {
  const { name, temperature, reasoningEffort: wanted } = model;
  const { lacksEfforts } = PROVIDERS[model.provider];
  const efforts = knownEfforts(name).filter((effort) => !lacksEfforts?.(name).includes(effort));
  const effort = wanted && nearestEffort(wanted, efforts);
  return { usesResponsesApi: false, marksCache: true, temperature, effort, efforts };
}

/** A form that meets the objection, if there is one. No remedy applies for ever. */
export function adaptedTo(
  { details: { objection } }: Failure,
  form: RequestForm,
  model: Model,
): RequestForm | undefined {
  if (objection === undefined) return undefined;
  const change = REMEDIES.map((remedy) => remedy(objection, form, model)).find(Boolean);
  return change ? { ...form, ...change } : undefined;
}

/** How the model is asked, where that may bear on its play and is not what the user set. */
export function departuresOf({ role, temperature, effort }: RequestForm, model: Model): string[] {
  const { reasoningEffort: wanted } = model;
  return [
    role === "user" && "this model takes no system prompt, so the rules open each message",
    temperature !== model.temperature && "this model refused the temperature, so it has its own",
    effort !== wanted &&
      (effort
        ? `this model has no reasoning effort "${wanted}", so it gets the nearest, "${effort}"`
        : "this model takes no reasoning effort, so none is sent"),
  ].filter((departure) => departure !== false);
}

function offeredIn(objection: string, possible: readonly Effort[]): readonly Effort[] {
  const start = objection.search(BEFORE_A_CHOICE);
  const words = start < 0 ? [] : objection.slice(start).toLowerCase().split(/\W+/);
  if (EFFORTS.some((effort) => words.includes(effort)))
    return possible.filter((effort) => words.includes(effort));
  return NO_EFFORT_AT_ALL.test(objection) ? [] : possible;
}
