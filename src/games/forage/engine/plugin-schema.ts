// The form of a plug-in, which is checked once, as it is loaded.
import * as z from "zod";
import { isRecord, valueAt } from "../../../core/data.ts";
import { suggest } from "../../../core/wording.ts";
import { numberLimits, type Component } from "../ecs/component.ts";

const name = z
  .string()
  .refine((text) => /^[A-Za-z]\w*$/.test(text), "must be a word, such as thirst or bloodSugar.");
const names = z.array(name).optional();
/** A tally stands beside these in a census, in a simulation's summary and in a row of its CSV. */
const TAKEN_FIGURES =
  `alive dead bodies bodiesGone energy meanEnergy hungry inSurvivalMode harvests recoveries births
  birthsPaused deaths traits game seed tick ticks status reason hash name species foods ledger notes
  changes`.split(/\s+/);
const tally = name.refine(
  (text) => !TAKEN_FIGURES.includes(text),
  "is a name that a simulation already reports. Choose another.",
);
const flag = z.boolean().optional();
const aFunction = z.custom((value) => typeof value === "function", "must be a function.");
const aSchema = z.custom((value) => isRecord(value) && "_zod" in value, "must be a zod schema.");

const settings = z.record(
  z.string(),
  z.custom(
    (value) => valueAt(value, ["def", "type"]) === "default",
    'must be a setting with a default, such as amount(5, "What it means").',
  ),
);

const column = z
  .strictObject({
    type: z
      .custom(
        (type) => [Float64Array, Int32Array, Uint8Array].some((known) => known === type),
        "must be Float64Array, Int32Array or Uint8Array.",
      )
      .optional(),
    listOf: aSchema.optional(),
    blank: z.number().optional(),
    holds: z.enum(["flag", "id", "agent"]).optional(),
    inScene: z.union([z.boolean(), aFunction]).optional(),
    transient: flag,
    whileAlive: flag,
  })
  .refine(({ type, listOf }) => !type !== !listOf, "needs a type, or else listOf.")
  .refine(
    ({ type, holds }) => !holds || holds === "flag" || type === Int32Array,
    "needs the type Int32Array to hold an id or an agent.",
  );
const columns = z.record(z.string(), column).optional();

const component = z
  .strictObject({
    name: name.refine((text) => text !== "extends", "is a key of every blueprint. Choose another."),
    of: z.enum(["agents", "resources"]).optional(),
    settings,
    columns,
    startsFrom: z.record(z.string(), z.string()).optional(),
    store: z.strictObject({ content: z.string(), capacity: z.string() }).optional(),
    orderings: z
      .array(
        z.strictObject({ lower: z.string(), upper: z.string(), orEqual: flag, advice: z.string() }),
      )
      .optional(),
  })
  .superRefine((given, context) => {
    for (const [key, message] of startProblems(given as Component))
      context.addIssue({ code: "custom", path: ["startsFrom", key], message });
  });

function* startProblems(given: Component): Generator<[string, string]> {
  const { settings: known, columns: own = {}, startsFrom = {} } = given;
  const numbers = Object.keys(known).filter((key) => numberLimits(known[key]));
  for (const [key, setting] of Object.entries(startsFrom)) {
    if (!(key in own)) yield [key, `is not one of its columns. ${suggest(key, Object.keys(own))}`];
    else if (!numbers.includes(setting))
      yield [key, `must name a setting that is a number. ${suggest(setting, numbers)}`];
  }
}

const processor = z.strictObject({
  name: z.string().min(1),
  needs: z.array(z.union([z.string(), z.looseObject({ name: z.string() })])),
  after: z.array(z.string()).optional(),
  before: z.array(z.string()).optional(),
  when: aFunction.optional(),
  columns,
  globals: settings.optional(),
  causes: names,
  events: z.record(z.string(), aFunction).optional(),
  deaths: names,
  tallies: z.array(tally).optional(),
  spawns: flag,
  rule: z.string().optional(),
  setUp: aFunction.optional(),
  run: aFunction,
});

export const pluginSchema = z.strictObject({
  name: z.string().min(1),
  components: z.array(component).optional(),
  processors: z.array(processor).optional(),
});
