import { forage, type Game } from "ergon-arena";
import { champion } from "../../src/games/forage/bots/champion/champion.ts";
import { reportContest, reportPairing, reportSeats } from "../contest.ts";

const game = forage as Game;
const ladder = ["random", "rover", "settler", "raider", "champion"];
const rivals = { settler: "settler" };

const denials = {
  running: () => champion({ paces: ["walk"] }),
  walking: () => champion({ paces: ["run"] }),
  "harvest orders": () => champion({ harvestOrders: false }),
  "a policy": () => champion({ policy: false }),
  "saving for births": () => champion({ savesForBirths: false }),
  "saving for winter": () => champion({ savesForWinter: false }),
};

await reportContest({ game, preset: "short", pairs: 100, ladder, rivals });
await reportContest({ game, preset: "contest", pairs: 10, ladder, rivals });
for (const [mechanic, denied] of Object.entries(denials)) {
  const contest = { game, preset: "contest", pairs: 30, ladder };
  await reportPairing(
    contest,
    `champion without ${mechanic}, against champion`,
    denied,
    "champion",
  );
}
await reportSeats({ game, preset: "contest", pairs: 2000, ladder }, "rover", 3);
await reportContest({ game, pairs: 3, ladder, rivals });
