// Finding a match in a folder, and telling long names apart.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { duel } from "../../src/portable.ts";
import { matchListAddress, replayAddress } from "../../src/replay/addresses.ts";
import { changedSettings } from "../../src/replay/changed-settings.ts";
import { filtered } from "../../viewer/src/list/search.ts";
import { abbreviated, inSentence, splitNames } from "../../viewer/src/names.ts";

function match(path: string, players: string[], ranks: number[], more = {}) {
  const winner = ranks.lastIndexOf(1) === ranks.indexOf(1) ? ranks.indexOf(1) : null;
  return {
    path,
    modifiedMs: 0,
    status: "finished",
    game: "duel",
    reason: "destroyed",
    players,
    ranks,
    winner,
    ...more,
  };
}

const FOLDER = [
  match("1", ["bomber", "sniper"], [1, 2]),
  match("2", ["sniper", "bomber"], [1, 2], { settings: ["ship.speed=4"] }),
  match("3", ["bomber", "Zoë Łęcka"], [1, 1]),
  match("4", ["bomber-2", "bomber"], [1, 2], { forfeited: [false, true] }),
  match("5", ["sniper", "Zoë Łęcka", "bomber"], [1, 1, 3]),
  match("6", ["bomber", "sniper"], [], { status: "stopped", winner: null }),
];
const found = (search) =>
  filtered(FOLDER, search)
    .map(({ path }) => path)
    .join("");

describe("the list's filter", () => {
  test.each([
    ["bomber wins", "1"],
    ["wins BOMBER", "1"],
    ["bomb wins", "14"],
    ["bomber loses", "245"],
    ["bomber losses", "245"],
    ["bomber lost to sniper", "25"],
    ["sniper beats bomber", "2"],
    ["bomber draws", "3"],
    ["bomber forfeits", "4"],
    ["draw", "35"],
    ["duel wins", "124"],
    ["zoe lecka draws", "35"],
    ["Zoe\u0308", "35"],
    ["bomber vs sniper", "1256"],
    ["speed", "2"],
    ["stopped", "6"],
  ])("%s", (text, paths) => expect(found({ text })).toBe(paths));

  test("a report's link names players exactly, in either seat", () => {
    expect(found({ player: "bomber", against: "sniper" })).toBe("1256");
    expect(found({ player: "bomber", against: "sniper", result: "loss" })).toBe("25");
    expect(found({ player: "bomber", against: "bomber" })).toBe("");
    expect(found({ player: "bomb" })).toBe("");
  });

  test.each([
    ["team 1 beats team 2", "1"],
    ["team 1 loses to team 2", "3"],
    ["team 1 vs team 2", "13"],
    ["team 3", "2"],
    ["team 2 wins", "3"],
    ["bomber-v2 loses to bomber", "5"],
    ["zoe wins", "4"],
    ["zoe wins wins", "4"],
  ])("names that share words: %s", (text, paths) => {
    const folder = [
      ["Team 1", "Team 2"],
      ["Team 1", "Team 3"],
      ["Team 2", "Team 1"],
      ["Zoë wins", "bomber-v2"],
      ["bomber", "bomber-v2"],
    ].map((players, i) => match(`${i + 1}`, players, [1, 2], { seed: 123 }));
    expect(
      filtered(folder, { text })
        .map(({ path }) => path)
        .join(""),
    ).toBe(paths);
  });

  test("a player who is called by a result's word is found by that name", () => {
    const folder = [match("1", ["a", "b"], [1, 2]), match("2", ["lost", "b"], [1, 2])];
    expect(filtered(folder, { text: "lost wins" })).toEqual([folder[1]]);
  });
});

test("an address carries any name and path", () => {
  const read = (address: string, key: string) =>
    new URL(address, "http://host/").searchParams.get(key);
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (text) => {
      expect(read(matchListAddress({ against: text }), "against")).toBe(text);
      expect(read(replayAddress(text, 3), "replay")).toBe(text);
    }),
  );
});

test("only what differs from the defaults is a changed setting", () => {
  const config = duel.resolveConfig({ time: { maxTurns: 3 }, ship: { speed: 3 } });
  expect(changedSettings(duel, config)).toEqual(["time.maxTurns=3"]);
});

describe("names", () => {
  test("that differ only at the end, or in the middle, still differ when cut short", () => {
    const stem = "university-of-somewhere-team";
    const names = [
      `${stem}-11`,
      `${stem}-12`,
      `${stem}-red-${stem}`,
      `${stem}-blue-${stem}`,
      "idle",
    ];
    const short = abbreviated(names, 16);
    expect(short).toEqual([
      "university-of…11",
      "university-of…12",
      "unive…red-unive…",
      "unive…blue-univ…",
      "idle",
    ]);
  });

  test("are split without loss", () => {
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^settler[-a1😀]{0,9}$/u)), (names) =>
        [...splitNames(names)].every(
          ([name, parts]) => parts.join("") === name && parts.every((part) => part.isWellFormed()),
        ),
      ),
    );
  });

  test("cannot turn a sentence around", () => {
    expect(inSentence("evil\u202e\u2069\nbot")).toBe("evil bot");
    expect(inSentence("שלום")).toBe("\u2068שלום\u2069");
  });
});
