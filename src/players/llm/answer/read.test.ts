import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duel } from "../../../games/duel/game.ts";
import { forage } from "../../../games/forage/game.ts";
import { parseLooseJson } from "./loose-json.ts";
import { readAnswer, UNUSABLE } from "./read.ts";

const read = (answer: string) => readAnswer({ answer, ending: "complete" }, duel.schemas.orders);
const moving = (move: string) => `{"reasoning": "Go.", "orders": {"move": "${move}"}}`;
const [LEFT, RIGHT] = [moving("left"), moving("right")];

const USABLE = {
  "plain JSON": LEFT,
  "prose around it": `Here's my move: ${LEFT} Good luck, it's "on"!`,
  "a fence": `\`\`\`json\n${LEFT}\n\`\`\``,
  "a fence that is never closed": `\`\`\`json\n${LEFT}`,
  "a list around it": `[${LEFT}]`,
  "a byte-order mark and CRLF": `\ufeff{\r\n"orders": {"move": "left"}\r\n}\r\n`,
  "an order said again outside": '{"orders": {"move": "left"}, "Move": "left", "weapon": null}',
  "trailing commas": '{"orders": {"move": "left",},}',
  comments: '{ // first\n"orders": {"move": "left" /* not "right" */}}',
  "Python's spelling": "{'reasoning': 'it's far', 'orders': {'move': 'left', 'weapon': None}}",
  "curly quotes": "{“orders”: {“move”: “left”}}",
  "bare words": "{orders: {move: left}}",
  "another letter case": '{"Orders": {"MOVE": "LEFT"}}',
  "nulls for keys left out": '{"orders": {"move": "left", "torpedoes": null}, "note": null}',
  "raw line breaks and quotes": '{"reasoning": "a\nb "c" \\(d", "orders": {"move": "left"}}',
  "braces in the reasoning":
    '{"reasoning": "} not {\\"orders\\": {}}", "orders": {"move": "left"}}',
  "orders as a string of JSON": '{"orders": "{\\"move\\": \\"left\\"}"}',
  "braces in the prose before": `The set {a, b} and :-{ then \\frac{1}{2} ${LEFT}`,
  "braces in the prose after": `${LEFT} They are at {"x": 1, "y": 2}, or {near.`,
  "an earlier answer": `${RIGHT}\nNo, wait.\n${LEFT}`,
  "a template before": `The form is {"reasoning": ..., "orders": ...}, so: ${LEFT}`,
  "a fresh start after a broken one": `{"reasoning": "Go.", "orders": {"mo\nAgain:\n${LEFT}`,
  "other orders in the prose after": `${LEFT} I did think of {"move": "right"}.`,
  "orders alone": '```json\n{"move": "left"}\n```',
  "orders beside the reasoning": '{"reasoning": "Go.", "move": "left"}',
  "a last answer that lacks the wrapping": `${RIGHT} No: {"reasoning": "Go.", "move": "left"}`,
  "thinking before": `<think>${RIGHT}</think>${LEFT}`,
  "thinking after": `${LEFT}<THINKING>${RIGHT}</THINKING>`,
  "only a closing tag": `Perhaps ${RIGHT}</think>\n${LEFT}`,
  "only an opening tag": `${LEFT}\n<think>or ${RIGHT}`,
  "an open string in the thinking": `I'd say {"reasoning": "hm </think>${LEFT}`,
  "a tag that the reasoning mentions":
    '{"reasoning": "no </think> or <think> here", "orders": {"move": "left"}}',
  "square tags": `[THINK]${RIGHT}[/THINK]${LEFT}`,
  channels: `<|channel|>analysis<|message|>${RIGHT}<|end|><|channel|>final<|message|>${LEFT}`,
};

test.each(Object.entries(USABLE))("an answer is read with %s", (_, answer) => {
  expect(read(answer)).toHaveProperty("orders", { move: "left" });
});

test.each([
  ["empty", ""],
  ["empty", " \n"],
  ["reasoning-only", `<think>${LEFT}</think>`],
  ["reasoning-only", `<think>${LEFT}`],
  ["reasoning-only", `${LEFT}</think>`],
  ["reasoning-only", `<think><reflection>no</reflection>${LEFT}`],
  ["reasoning-only", `<think><think></think>${LEFT}</think>`],
  ["no-orders", `<think>${LEFT}</think>I move left.`],
  ["misplaced", '{"reasoning": "Go.", "orders": {"move": "left"}, "weapon": "torpedo"}'],
  ["no-orders", "I will move forward and fire."],
  ["no-orders", 'I could play {"move": "left"} here.'],
  ["no-orders", '{"reasoning": "move left"}'],
  ["no-orders", `${RIGHT} No: {"reasoning": "Go.", "order": {"move": "left"}}`],
  ["no-orders", "{}"],
  ["no-orders", '{"orders": "left"}'],
  ["no-orders", '{"orders": null}'],
  ["no-orders", `{"considered": ${LEFT}}`],
  ["cut-off", '{"reasoning": "Go.", "orders": {"move": "left"}'],
  ["cut-off", '{"orders": {"move": "left"}, "reasoning": "bec'],
  ["cut-off", `${RIGHT} No: {"reas`],
  ["cut-off", `{"draft": ${LEFT}, "final": {"ord`],
  ["malformed", '{"orders": {"move": }}'],
  ["malformed", '{"orders": {"move": left or right}}'],
  ["malformed", '{"orders": {"torpedoes": [{"id": 1}, ...]}}'],
  ["malformed", '{"orders": {"torpedoes": [{"id": 1, "detonateAfter": 1,5}]}}'],
  ["malformed", `${RIGHT} No: {"note": two words, "orders": {"move": "left"}}`],
  ["malformed", `{"reasoning": "say "a", or ${RIGHT}", "orders": {"move": "left"}}`],
])("%s: %s", (unusable, answer) => {
  expect(read(answer)).toEqual({ unusable });
});

test("an illegal order stands for the rules to reject, whatever the prose says", () => {
  const answer = `${LEFT} or rather {"reasoning": "Move forward.", "orders": {"move": "warp"}}`;

  expect(read(answer)).toEqual({ reasoning: "Move forward.", orders: { move: "warp" } });
});

test("a near miss is not mended", () => {
  const orders = { move: "forwards", rotation: "none", torpedoes: [{ id: "first" }] };

  expect(read(JSON.stringify({ orders }))).toEqual({ orders });
});

test("spelling is put right in lists and unions", () => {
  const answer = '{"orders": {"Agents": [{"ID": "3", "do": "Walk", "x": "1.5", "y": 2}]}}';

  expect(readAnswer({ answer, ending: "complete" }, forage.schemas.orders)).toEqual({
    orders: { agents: [{ id: 3, do: "walk", x: 1.5, y: 2 }] },
  });
});

test("a key called __proto__ is a key like any other", () => {
  const { orders } = read('{"orders": {"__proto__": {"move": "left"}}}') as { orders: object };

  expect(Object.keys(orders)).toEqual(["__proto__"]);
  expect(orders).not.toHaveProperty("move");
});

describe("fuzzing", () => {
  const PIECES = [
    ..."{}[]\"':,\\\n “”-1a",
    ...["<think>", "</think>", "```", "//", "/*", '"orders":', "orders:", "null", "\\u", LEFT],
  ];
  const debris = fc
    .array(fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary" })), { maxLength: 40 })
    .map((pieces) => pieces.join(""));

  test("any text gives orders or a known cause", () => {
    const givesEither = fc.property(debris, (text) => {
      const reading = read(text);
      if ("unusable" in reading) expect(UNUSABLE).toHaveProperty(reading.unusable);
      else expect(reading.orders).toBeTypeOf("object");
    });
    fc.assert(givesEither, { numRuns: 5000 });
  });

  test("strict JSON is read as JSON.parse reads it", () => {
    const json = fc.jsonValue({ maxDepth: 6, stringUnit: "binary" });
    const agrees = fc.property(json, fc.constantFrom(0, 2), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      expect(parseLooseJson(text)).toEqual({ value: JSON.parse(text), end: text.length });
    });
    fc.assert(agrees, { numRuns: 1000 });
  });

  test("nothing in the reasoning or the thinking changes the orders", () => {
    const holds = fc.property(debris, debris, (reasoning, thinking) => {
      const answer = JSON.stringify({ reasoning, orders: { move: "right" } });
      const thought = `<think>${thinking.replaceAll("</think>", "")}</think>`;
      expect(read(thought + answer)).toEqual({ reasoning, orders: { move: "right" } });
    });
    fc.assert(holds, { numRuns: 2000 });
  });

  test("an answer cut anywhere is never used, nor is the one before it", () => {
    const whole = '{"reasoning": "a {b}", "orders": {"torpedoes": [{"id": 12}]}, "note": "c"}';
    for (let length = 1; length < whole.length; length++) {
      expect(read(`${LEFT}\n${whole.slice(0, length)}`)).toHaveProperty("unusable");
    }
  });

  // Reading any of these in quadratic time would take hours.
  test.each([
    ...["{", '{"a":', "{a:[", '{a:"</think>', '\n{"orders":{', "{a:/*", "<think ", '" '],
    ...["<think></think>", "{}", "{a:1 "],
  ])("a megabyte of %j comes to an end", (piece) => {
    expect(read(piece.repeat(1_000_000 / piece.length))).toHaveProperty("unusable");
  });

  test("so does a megabyte of digits where a number is due", () => {
    const id = `${"1".repeat(1_000_000)}x`;

    expect(read(`{"orders": {"torpedoes": [{"id": "${id}"}]}}`)).toHaveProperty("orders");
  });
});
