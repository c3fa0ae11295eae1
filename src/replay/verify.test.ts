import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duel } from "../games/duel/game.ts";
import { playMatch } from "../match/play-match.ts";
import { parseReplay } from "./parse.ts";
import { verifyReplay } from "./verify.ts";

const original = [];
await playMatch({
  game: duel,
  seed: 3,
  players: ["bomber", "charger"],
  record: (_, text) => void original.push(text),
});

const joined = (lines) => lines.map((line) => `${line}\n`).join("");
const sha256 = (lines) => createHash("sha256").update(joined(lines)).digest("hex");
const verify = (text) => verifyReplay(parseReplay(text, "match.jsonl"));

function edited(edit, { newDigest }) {
  const lines = original.map((line) => JSON.parse(line));
  edit(lines);
  if (newDigest)
    lines.at(-1).digest = sha256(lines.slice(0, -1).map((line) => JSON.stringify(line)));
  return joined(lines.map((line) => JSON.stringify(line)));
}

function outcomeOf(text) {
  try {
    return verify(text).status;
  } catch (error) {
    if (error.name !== "InputError") throw error;
    return "refused";
  }
}

test("the digest is the SHA-256 of the file before its last line", () => {
  expect(verify(joined(original))).toMatchObject({
    status: "verified",
    digest: sha256(original.slice(0, -1)),
  });
});

describe("with the digest made anew", () => {
  test.each([
    ["an order", (line) => (line.orders[0] = { move: "backward", rotate: "soft_left" }), /hash/],
    ["a frame", (line) => (line.frame.scene.ships[1].x += 1), /frame.scene.ships.1.x/],
    ["a frame's keys", (line) => (line.frame.extra = 1), /frame.extra/],
    ["a hash", (line) => (line.hash = "0"), /hash/],
    ["the events", (line) => line.events.push({ type: "shot", substep: 1 }), /events/],
    [
      "the rejections",
      (line) => line.rejected.push({ player: 0, path: "", reason: "" }),
      /rejected/,
    ],
    ["the numbering", (line) => (line.turn = 9), /numbered 9/],
    [
      "the forfeits",
      (line) => (line.forfeits = [{ player: 0, cause: "crash", detail: "" }]),
      /forfeits/,
    ],
  ])("a change to %s is found in its turn", (_, edit, message) => {
    const verdict = verify(edited((lines) => edit(lines[3]), { newDigest: true }));
    expect(verdict).toMatchObject({
      status: "failed",
      turn: 2,
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ["the winner", (lines) => (lines.at(-1).result.winner = 1 - lines.at(-1).result.winner)],
    ["a score", (lines) => (lines.at(-1).result.players[0].score += 1)],
    ["a name in the result", (lines) => (lines.at(-1).result.players[0].name = "me")],
    ["the status", (lines) => (lines.at(-1).result.status = "void")],
    ["the seed", (lines) => (lines[0].seed += 1)],
    ["the config", (lines) => (lines[0].config.ship.speed = 4)],
    ["the config, to nonsense", (lines) => (lines[0].config = 4)],
    ["the number of turns, down", (lines) => lines.splice(-2, 1)],
    [
      "the number of turns, up",
      (lines) => lines.splice(-1, 0, { ...lines.at(-2), turn: lines.length - 2 }),
    ],
  ])("a change to %s fails", (_, edit) => {
    expect(verify(edited(edit, { newDigest: true })).status).toBe("failed");
  });
});

test("an edit that the rules cannot see is caught by the digest", () => {
  const verdict = verify(
    edited((lines) => (lines[0].players[0].source = "mine"), { newDigest: false }),
  );
  expect(verdict).toMatchObject({ status: "failed", message: expect.stringContaining("digest") });
});

test("no change of one character verifies, or crashes the reader", () => {
  const text = joined(original);
  fc.assert(
    fc.property(
      fc.noBias(fc.nat(text.length - 2)),
      fc.constantFrom(...'07-"{}[],:x'),
      (at, character) => {
        const changed = text.slice(0, at) + character + text.slice(at + 1);
        const isSameData = () =>
          changed
            .trim()
            .split("\n")
            .every((line, i) => JSON.stringify(JSON.parse(line)) === original[i]);
        return outcomeOf(changed) !== "verified" || isSameData();
      },
    ),
    { numRuns: 400 },
  );
});

test("any JSON in any field gives a verdict or an input error", () => {
  fc.assert(
    fc.property(fc.nat(original.length - 1), fc.nat(), fc.jsonValue(), (index, field, value) => {
      const edit = (lines) => {
        const keys = Object.keys(lines[index]);
        lines[index][keys[field % keys.length]] = value;
      };
      expect(["verified", "failed", "other-rules", "refused"]).toContain(
        outcomeOf(edited(edit, { newDigest: true })),
      );
    }),
    { numRuns: 300 },
  );
});

test("cut off anywhere, it reads up to its last whole turn and is unfinished", () => {
  const text = joined(original);
  fc.assert(
    fc.property(fc.integer({ min: original[0].length, max: text.length - 2 }), (length) => {
      const replay = parseReplay(text.slice(0, length));
      expect(replay.turns).toHaveLength(text.slice(0, length + 1).split("\n").length - 2);
      expect(verifyReplay(replay).status).toBe("unfinished");
    }),
  );
});

test("a byte-order mark, CRLF and blank lines change nothing", () => {
  expect(verify(`\uFEFF${original.join("\r\n\r\n")}`)).toEqual(verify(joined(original)));
});

test("a newer format asks for an upgrade, and other rules are named", () => {
  expect(() => verify('{"format":2}')).toThrow(/match.jsonl:1: .*upgrade Ergon/);
  const verdict = verify(edited((lines) => (lines[0].rulesVersion = 7), { newDigest: true }));
  expect(verdict).toMatchObject({
    status: "other-rules",
    message: expect.stringContaining("version 7"),
  });
});

test("a broken line in the middle is named", () => {
  expect(() => verify(joined(original.with(2, "{oops")))).toThrow(
    /match.jsonl:3: .*not valid JSON/,
  );
});
