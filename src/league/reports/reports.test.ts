import fc from "fast-check";
import { expect, test } from "vitest";
import { csvOf } from "../../files/csv.ts";
import { estimateText, signed } from "./figures.ts";
import { heatMap } from "./heat-map.ts";
import { html } from "./markup.ts";
import { abbreviator } from "./names.ts";

test.each([
  ["sniper", "sniper"],
  ["marksman-2", "marksman-2"],
  ["=1+1", "'=1+1"],
  ["@home", "'@home"],
  ["-bot", "'-bot"],
  ["007", "'007"],
  ["1-2", "'1-2"],
  ["Mar-2", "'Mar-2"],
  ["TRUE", "'TRUE"],
  ['say "hi", all', '"say ""hi"", all"'],
])("the name %s stays text in a spreadsheet", (name, cell) => {
  expect(csvOf([{ name, rating: -5, cost: null }])).toBe(`name,rating,cost\n${cell},-5,\n`);
});

test("a CSV with letters beyond ASCII tells Excel that it is UTF-8", () => {
  expect(csvOf([{ name: "Zoë" }])).toBe("\uFEFFname\nZoë\n");
});

test("a name cannot add markup to a report", () => {
  const name = `"><i>&`;
  expect(html`<b title="${name}">${[html`<u>${name}</u>`]}</b>`.toString()).toBe(
    '<b title="&quot;&gt;&lt;i&gt;&amp;"><u>&quot;&gt;&lt;i&gt;&amp;</u></b>',
  );
});

test("opposite ratings are rounded alike, and 0 has no sign", () => {
  expect([223.5, -223.5, -0.2].map(signed)).toEqual(["+224", "-224", "0"]);
});

test("an estimate shows as many decimals as its size calls for", () => {
  expect(estimateText({ mean: 12.34, low: 11.9, high: 12.78 }, false)).toBe("12.3 ± 0.4");
  expect(estimateText({ mean: -5055.2, low: null, high: null }, false)).toBe("-5,055");
  expect(estimateText({ mean: 0.62, low: 0.55, high: 0.69 }, true)).toBe("62% (55–69)");
});

test("a long name keeps the part that tells it from the others", () => {
  const names = ["ann", "bob"].map((team) => `spring-class-of-2031-${team}-submission-final`);

  expect([...names, "idle"].map(abbreviator(names, 16))).toEqual([
    "spring-…1-ann-s…",
    "spring-…1-bob-s…",
    "idle",
  ]);
  expect(abbreviator(names.slice(0, 1), 16)(names[0])).toBe("spring-c…n-final");
});

test("different names stay different, however they are cut", () => {
  const name = fc.string({
    unit: fc.constantFrom("a", "a", "a", "a", "b", "🛰"),
    maxLength: 30,
    size: "max",
  });
  fc.assert(
    fc.property(fc.uniqueArray(name), (names) => {
      expect(new Set(names.map(abbreviator(names, 8))).size).toBe(names.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  [
    [-4, 2],
    ["minus 100%", "plus 50%"],
    ["minus 100%", "plus 0%", "plus 50%"],
  ],
  [
    [-30, -10],
    ["minus 100%", "minus 0%"],
    ["minus 100%", "minus 0%"],
  ],
  [
    [10, 30],
    ["plus 0%", "plus 100%"],
    ["plus 0%", "plus 100%"],
  ],
])("a heat map of %j shows the sign, and its key has the cells' colours", (means, cells, key) => {
  const estimates = means.map((mean) => ({ mean, low: null, high: null }));
  const axis = { key: "x", values: [1, 2] };
  const map = heatMap({ title: "", axis, isShare: false, lines: [{ label: "", estimates }] });
  const coloursOf = (tag: string) =>
    [...map.matchAll(new RegExp(`<${tag} [^>]*var\\(--(\\w+)\\);--heat:(\\d+%)`, "g"))].map(
      ([, hue, heat]) => `${hue} ${heat}`,
    );

  expect([coloursOf("rect"), coloursOf("i")]).toEqual([cells, key]);
});
