import { duel, type Game } from "ergon-arena";
import { champion } from "../../src/games/duel/bots/champion/champion.ts";
import { denying, reportContest, reportSeats } from "../contest.ts";
import { camper, rammer, runner } from "../rivals/duel.ts";

const game = duel as Game;
const ladder = ["random", "charger", "sniper", "planner", "champion"];
const rivals = {
  sniper: "sniper",
  runner: () => runner,
  camper: () => camper,
  rammer: () => rammer,
};

const denials = {
  // A phaser fires by itself, unless it is being switched.
  phasers: denying(champion, (orders, { state, player }) => {
    const other = state.ships[player].phaser === "wide" ? "focused" : "wide";
    return orders.weapon === "torpedo" ? orders : ({ ...orders, weapon: other } as const);
  }),
  "the focused phaser": () => champion({ phaser: "wide" }),
  torpedoes: () => champion({ launches: false }),
  blasts: () => champion({ detonates: false }),
  sidesteps: () => champion({ moves: ["stop", "forward"] }),
};

await reportContest({ game, pairs: 50, ladder, rivals });
await reportContest({ game, preset: "contest", pairs: 50, ladder, rivals, denials });
await reportContest({ game, preset: "short", pairs: 50, ladder, rivals });
await reportSeats({ game, preset: "contest", pairs: 150, ladder }, "champion", 2);
