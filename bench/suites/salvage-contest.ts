import { salvage, type Game } from "ergon-arena";
import { makeChampion } from "../../src/games/salvage/bots/champion/champion.ts";
import { squatter } from "../../src/games/salvage/testing/rivals.test-kit.ts";
import { reportContest, reportPairing, reportSeats } from "../contest.ts";
import { defender, hunter, rammer } from "../rivals/salvage.ts";

const game = salvage as Game;
const ladder = ["random", "novice", "gatherer", "courier", "champion"];
const rivals = {
  gatherer: "gatherer",
  raider: "raider",
  squatter: () => squatter,
  hunter: () => hunter,
  rammer: () => rammer,
  defender: () => defender,
};

// Each of these knows what it may not do, and plays round it.
const denials = {
  lasers: () => makeChampion({ lasers: false }),
  shields: () => makeChampion({ shields: false }),
  uranium: () => makeChampion({ refuels: false }),
  dodging: () => makeChampion({ dodges: false }),
};

for (const contest of [
  { game, preset: "contest", pairs: 25, ladder, rivals, denials },
  { game, preset: "short", pairs: 100, ladder, rivals, denials },
  { game, pairs: 25, ladder: ["gatherer", "raider", "champion"], rivals },
]) {
  await reportContest(contest);
  await reportPairing(contest, "gatherer against squatter", "gatherer", rivals.squatter);
}
await reportSeats({ game, preset: "contest", pairs: 200, ladder }, "gatherer", 2);
