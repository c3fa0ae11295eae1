import { expect, test } from "vitest";
import { PROCESSORS } from "../processors/index.ts";
import { schedule } from "./processor.ts";
import { Layout } from "./table.ts";

const named = (name, order = {}) => ({ name, needs: [], run() {}, ...order });
const namesOf = (processors) => schedule(processors).map(({ name }) => name);

test("the order of a tick comes from the declarations alone", () => {
  const order =
    "metabolism rejuvenation harvesting regrowth obedience wandering decision movement territory";
  expect(namesOf(PROCESSORS).join(" ")).toBe(order);
  expect(namesOf(PROCESSORS.toReversed()).join(" ")).toBe(order);
});

test("a processor can go between two others that do not know of it", () => {
  const added = named("c", { after: ["a"], before: ["b"] });
  expect(namesOf([named("b", { after: ["a"] }), named("a"), added])).toEqual(["a", "c", "b"]);
});

test.each([
  [[named("a", { after: ["b"] }), named("b", { after: ["a"] })], "cycle: a after b after a"],
  [[named("a", { before: ["a"] })], "cycle: a after a"],
  [[...PROCESSORS, named("a", { after: ["movement"], before: ["regrowth"] })], "cycle"],
  [[named("a", { after: ["bee"] }), named("b")], '"a" names "bee", which is no processor'],
  [[named("a", { before: ["bee"] })], '"a" names "bee", which is no processor'],
  [[named("a", { needs: ["vitalty"] })], 'no component. Did you mean "vitality"?'],
  [[named("a"), named("a")], 'Two processors are called "a"'],
])("a bad declaration is an error: %#", (processors, message) => {
  expect(() => schedule(processors)).toThrow(message);
});

test("two components cannot share a column", () => {
  const component = { columns: { load: { type: Float64Array } } };
  expect(() => new Layout({ a: component, b: component })).toThrow('a column called "load"');
});
