import { expect, test } from "vitest";
import { csvOf } from "../../files/csv.ts";
import { estimateText, signed } from "./figures.ts";
import { html } from "./markup.ts";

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
