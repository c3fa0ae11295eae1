import { expect, test } from "vitest";
import * as z from "zod";
import { playMatch } from "../match/play-match.ts";
import { parseReplay } from "../replay/parse.ts";
import { verifyReplay } from "../replay/verify.ts";
import { defineGame } from "./own-game/define.ts";

function rulesWith({ rulesVersion = 1, gain = 1, reason = "Too much.", keys = {} }) {
  return {
    name: "tally",
    summary: "",
    rulesVersion,
    seats: { min: 1, max: 1 },
    config: z.object({ turns: z.number().default(3), start: z.number().default(0), ...keys }),
    presets: { short: { turns: 1, start: 10 } },
    state: z.object({ turn: z.number(), points: z.number() }),
    orders: z.object({}),
    causes: [],
    create: ({ config }) => ({ turn: 0, points: config.start }),
    step(world, _orders, turn) {
      world.points += gain;
      turn.reject(0, ["bid"], reason);
      return [];
    },
    withPlugins: (plugins) => rulesWith({ rulesVersion, gain: gain * plugins[0].factor }),
    energy: () => [0],
    scores: ({ points }) => [points],
    ending: ({ turn }, { turns }) => (turn >= turns ? "turn-limit" : null),
    briefing: () => "",
  };
}

const first = defineGame(rulesWith({}));
const second = defineGame({
  ...rulesWith({ rulesVersion: 2, gain: 2 }),
  earlierRules: [rulesWith({})],
});

async function replayOf(game, more = {}) {
  const lines = [];
  const record = (_line, text) => void lines.push(text);
  await playMatch({ game, players: ["idle"], seed: 1, record, ...more });
  return parseReplay(lines.join("\n"));
}

const scoreOf = ({ footer }) => footer.result.players[0].score;

test("each version plays by its own rules, and leads to the others", async () => {
  expect(second.rulesVersions).toEqual([1, 2]);
  expect(scoreOf(await replayOf(second))).toBe(6);
  expect(scoreOf(await replayOf(second.withRules(1)))).toBe(3);
  expect(second.withRules(1).withRules(2)).toBe(second);
  expect(() => second.withRules(3)).toThrow("no version 3 of its rules. Choose from 1, 2.");
});

test("a replay is checked under the version that it names", async () => {
  expect(verifyReplay(await replayOf(first), second).status).toBe("verified");
  expect(verifyReplay(await replayOf(second), second.withRules(1)).status).toBe("verified");
  expect(verifyReplay(await replayOf(second), first).status).toBe("other-rules");
});

test("a new key that changes nothing, and new words for a rejection, fail no replay", async () => {
  const keys = { wind: z.number().default(0) };
  const later = defineGame(rulesWith({ reason: "That is more than you have.", keys }));

  expect(verifyReplay(await replayOf(first), later).status).toBe("verified");
});

test("an earlier version must be an earlier one of the same game", () => {
  expect(() => defineGame({ ...rulesWith({}), earlierRules: [rulesWith({})] })).toThrow("below 1");
});

test("a preset goes under the config, and the replay names it", async () => {
  const replay = await replayOf(first, { preset: "short", config: { start: 20 } });

  expect(replay.header).toMatchObject({ preset: "short", config: { turns: 1, start: 20 } });
  expect(verifyReplay(replay, first).status).toBe("verified");
  expect(() => first.resolveConfig({}, "shrot")).toThrow('Did you mean "short"?');
  expect(() => first.resolveConfig({}, "constructor")).toThrow("no preset");
});

test("a replay that was played with a plug-in needs it, and one without ignores it", async () => {
  const tripled = first.withPlugins([{ name: "triple", factor: 3 }]);
  const replay = await replayOf(tripled);

  expect(scoreOf(replay)).toBe(9);
  expect(verifyReplay(replay, tripled).status).toBe("verified");
  expect(verifyReplay(replay, first)).toMatchObject({
    status: "other-rules",
    message: expect.stringContaining('the plug-in "triple"'),
  });
  expect(verifyReplay(await replayOf(first), tripled).status).toBe("verified");
});
