import fc from "fast-check";
import { expect, test } from "vitest";
import { readMessage } from "./reply.ts";

const reply = (orders: unknown, turn: unknown = 0) => ({ type: "reply", turn, orders, rest: {} });

test.each([
  ['{"type":"ready"}', { type: "ready" }],
  ['\uFEFF { "type": "ready", "name": "mine" } ', { type: "ready" }],
  ['{"orders":{},"turn":3}', reply({}, 3)],
  ['{"turn":0,"orders":{},"note":"hm"}', { ...reply({}), rest: { note: "hm" } }],
  ['{"turn":0,"orders":[NaN,-Infinity,inf,-nan]}', reply(["NaN", "-Infinity", "inf", "-nan"])],
  ['{"turn":0,"orders":["a \\" NaN",NaN]}', reply(['a " NaN', "NaN"])],
])("%s is a message", (line, message) => {
  expect(readMessage(line)).toEqual(message);
});

test.each([
  "",
  "ready",
  '{"turn":0}',
  '{"orders":{}}',
  '{"type":"turn","turn":0,"state":{"orders":1}}',
  '[{"turn":0,"orders":{}}]',
  'sending {"turn":0,"orders":{}}',
  "{'turn': 0, 'orders': {}}",
  '{"turn":0,"orders":{',
])("%j is only a line of the log", (line) => {
  expect(readMessage(line)).toBeUndefined();
});

test("any JSON orders arrive unchanged, also beside a NaN", () => {
  fc.assert(
    fc.property(fc.json(), (json) => {
      const value: unknown = JSON.parse(json);
      expect(readMessage(`{"turn":0,"orders":${json}}`)).toEqual(reply(value));
      expect(readMessage(`{"turn":0,"orders":[${json},NaN]}`)).toEqual(reply([value, "NaN"]));
    }),
  );
});

test("a mangled reply never throws, and is read as JSON reads it wherever that can", () => {
  const whole = '{"turn":0,"orders":{"move":"left","torpedoes":[{"id":1}]}}';
  const noise = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom('"', "\\", "NaN", "{", "}"));
  fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(3), noise, (at, gone, added) => {
      const line = whole.slice(0, at) + added + whole.slice(at + gone);
      const message = readMessage(line);
      if (message?.type === "reply" && !/nan|inf/i.test(line))
        expect({ turn: message.turn, orders: message.orders, ...message.rest }).toEqual(
          JSON.parse(line),
        );
    }),
    { numRuns: 2000 },
  );
});

test.each(["[", '"', '\\"', '"orders"', " "])("a megabyte of %j is no message", (piece) => {
  expect(readMessage(`{"orders":${piece.repeat(2 ** 20 / piece.length)}`)).toBeUndefined();
});
