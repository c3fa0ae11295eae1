import { expect, test } from "vitest";
import { forage } from "../game.ts";
import { VERSION_1, VERSION_2 } from "./versions.ts";
import { assemble } from "./engine.ts";
import { planOf } from "./plan.ts";

const named = (name, order = {}) => ({ name, needs: [], run() {}, ...order });
const { components, processors: ALL } = assemble(VERSION_2.parts);
const namesOf = (processors) =>
  assemble([{ name: "test", components: [...components.values()], processors }]).processors.map(
    ({ name }) => name,
  );

const BASIC =
  "metabolism rejuvenation harvesting regrowth obedience wandering appetite decision movement territory";

test("the order of a tick comes from the declarations alone", () => {
  const order =
    "changes seasons weather cover metabolism upkeep cold growth ageing rejuvenation digestion " +
    "fattening hunting snacking harvesting spoilage cooking sharing regrowth breeding inheritance " +
    "obedience wandering foresight appetite satiety hoarding stalking decision sheltering roaming " +
    "flight movement pursuit territory decay";
  expect(namesOf(ALL).join(" ")).toBe(order);
  expect(namesOf(ALL.toReversed()).join(" ")).toBe(order);
  expect(namesOf(assemble(VERSION_1.parts).processors.toReversed()).join(" ")).toBe(BASIC);
});

test("a scenario that uses no ecology runs, holds and hashes what version 1 does", () => {
  const [first, second] = [VERSION_1, VERSION_2].map(({ number, parts }) => {
    const game = forage.withRules(number);
    const { processors, layouts, causes } = planOf(assemble(parts), game.resolveConfig());
    const world = game.create({ seed: 3, players: 2 });
    const order = processors.map(({ name }) => name).join(" ");
    return {
      order,
      layouts,
      causes,
      hash: world.hash(),
      frame: world.frame(),
      state: world.snapshot(),
    };
  });
  expect(second).toEqual(first);
  expect(second.order).toBe(BASIC);
});

test("a processor can go between two others that do not know of it", () => {
  const added = named("c", { after: ["a"], before: ["b"] });
  expect(namesOf([named("b", { after: ["a"] }), named("a"), added])).toEqual(["a", "c", "b"]);
});

test.each([
  [[named("a", { after: ["b"] }), named("b", { after: ["a"] })], "cycle: a after b after a"],
  [[named("a", { before: ["a"] })], "cycle: a after a"],
  [[...ALL, named("a", { after: ["movement"], before: ["regrowth"] })], "cycle"],
  [[named("a", { after: ["bee"] }), named("b")], '"a" names "bee", which is no processor'],
  [[named("a", { before: ["bee"] })], '"a" names "bee", which is no processor'],
  [[named("a", { needs: ["vitalty"] })], 'no component. Did you mean "vitality"?'],
  [[named("a", { needs: ["vitality", "shelter"] })], "both agents and resources"],
  [[named("a"), named("a")], 'Two processors are called "a"'],
])("a bad declaration is an error: %#", (processors, message) => {
  expect(() => namesOf(processors)).toThrow(message);
});
