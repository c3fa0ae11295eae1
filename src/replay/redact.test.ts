import { expect, test } from "vitest";
import { findGame } from "../games/index.ts";
import { playMatch } from "../match/play-match.ts";
import { parseReplay } from "./parse.ts";
import { redactReplay } from "./redact.ts";
import { verifyReplay } from "./verify.ts";

/** A bot that tells its secret in every way, and then forfeits with it. */
function talker(secret: string) {
  return ({ state, log }) => {
    log(`${secret} log`);
    if (state.turn === 2) throw new Error(`${secret} error`);
    return {};
  };
}

async function replayOfTalkers() {
  let text = "";
  const players = [talker("red"), talker("blue")];
  await playMatch({
    game: findGame("duel"),
    seed: 1,
    players,
    record: (_, line) => void (text += `${line}\n`),
  });
  return text;
}

test.each([
  [[], []],
  [[0], ["red log", "red error"]],
  [[1], ["blue log", "blue error"]],
])("keeping the seats %j leaves only %j, and the replay verifies", async (keep, left) => {
  const text = await replayOfTalkers();
  const secrets = ["red log", "red error", "blue log", "blue error"];

  const redacted = redactReplay(text, { keep });

  expect(secrets.filter((secret) => text.includes(secret))).toEqual(secrets);
  expect(secrets.filter((secret) => redacted.includes(secret))).toEqual(left);
  expect(verifyReplay(parseReplay(redacted)).status).toBe("verified");
});
