// One readable match for each version of each game. A change in a rule or a built-in bot shows as a diff here, and
// CI holds every Node version to the same hashes. A changed outcome needs a new rulesVersion.
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { playMatch } from "../../src/match/play-match.ts";

const MOST_EVENTS_A_TURN = 8;

const PLAYERS = {
  duel: ["sniper", "bomber"],
  salvage: ["gatherer", "raider"],
  forage: ["random", "settler"],
};
const VERSIONS = GAMES.flatMap((game) => game.rulesVersions.map((n) => game.withRules(n)));

test.each(VERSIONS)("$name plays the golden match of version $rulesVersion", async (game) => {
  const players = PLAYERS[game.name];
  const lines = [
    `${game.name}, rules version ${game.rulesVersion}, seed 7: ${players.join(" against ")}`,
  ];
  const { winner, reason, hash } = await playMatch({
    game,
    players,
    seed: 7,
    record(line) {
      if (!("orders" in line)) return;
      lines.push(`turn ${line.turn}  ${line.hash}  scores ${line.frame.scores.join(" : ")}`);
      const shown = line.events.slice(0, MOST_EVENTS_A_TURN);
      lines.push(
        ...shown.map(
          (event) => `  ${String(event.substep).padStart(3)}  ${game.describeEvent(event)}`,
        ),
      );
      if (line.events.length > shown.length)
        lines.push(`       and ${line.events.length - shown.length} more`);
    },
  });
  lines.push(`winner ${players[winner] ?? "none"} (${reason}), hash ${hash}`, "");
  const name = game.rulesVersion === 1 ? game.name : `${game.name}.v${game.rulesVersion}`;
  await expect(lines.join("\n")).toMatchFileSnapshot(`fixtures/${name}.golden.txt`);
});
