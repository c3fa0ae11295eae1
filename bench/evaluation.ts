// Whether the suite's score orders players of known skill, and whether its intervals hold.
// Usage: npx tsx bench/evaluation.ts [pairs for each opponent]
import type { Bot } from "../src/core/bot.ts";
import { mapValues } from "../src/core/data.ts";
import { seededRandom } from "../src/core/determinism/random.ts";
import { playPair } from "../src/league/eval/pinning.ts";
import { PINS } from "../src/league/eval/pins.ts";
import { mean, overallOf, pointsOfPair, scoreOf, type Score } from "../src/league/eval/score.ts";
import { formOf, scenarioOf, SUITE, type SuiteGame } from "../src/league/eval/suite.ts";

/** The share of its turns in which a player gives the champion's orders, and not random ones. */
const SKILLS = [0, 0.25, 0.5, 0.75, 1];
const POOL_PAIRS = Number(process.argv[2] ?? 20);
const RUNS = 2000;

/** The points of each pair, by opponent. */
type Pool = Record<string, number[]>;

const random = seededRandom(1, "resampling");

function graded(entry: SuiteGame, skill: number): () => Bot {
  const { game } = scenarioOf(entry);
  return () => {
    const [good, bad] = [game.makeBot("champion"), game.makeBot("random")];
    return (context) => (context.random() < skill ? good(context) : bad(context));
  };
}

async function poolOf(entry: SuiteGame, skill: number): Promise<Pool> {
  const pool: Pool = {};
  for (const opponent of entry.ladder) {
    pool[opponent] = [];
    for (let round = 0; round < POOL_PAIRS; round++) {
      const seed = `study/${skill}/${opponent}/${round}`;
      const pair = await playPair(entry, [graded(entry, skill), opponent], seed);
      pool[opponent].push(pointsOfPair(pair, PINS[entry.name].marginScale));
    }
  }
  return pool;
}

/** Each game's score and then the overall one, from what `take` makes of each opponent's pairs. */
function scoresOf(
  pools: Pool[],
  isQuick: boolean,
  take: (pool: number[], pairs: number) => number[],
): Score[] {
  const scores = SUITE.games.map((entry, i) => {
    const { opponents, pairs } = formOf(entry, isQuick);
    const own = Object.fromEntries(opponents.map((bot) => [bot, pools[i][bot]]));
    return scoreOf(
      mapValues(own, (pool) => take(pool, pairs)),
      PINS[entry.name],
    );
  });
  return [...scores, overallOf(scores)];
}

function drawn(pool: number[], pairs: number): number[] {
  return Array.from({ length: pairs }, () => pool[Math.floor(random() * pool.length)]);
}

function report(byPlayer: Pool[][], isQuick: boolean): void {
  let weaker: Score[][] | undefined;
  const rows = byPlayer.map((pools, i) => {
    const truths = scoresOf(pools, isQuick, (pool) => pool).map(({ score }) => score);
    const runs = Array.from({ length: RUNS }, () => scoresOf(pools, isQuick, drawn));
    const share = (holds: (run: Score[], index: number) => boolean): number =>
      Math.round(100 * mean(runs.map((run, index) => Number(holds(run, index)))));
    const covered = truths.map((truth, at) =>
      share((run) => run[at].low <= truth && truth <= run[at].high),
    );
    const last = truths.length - 1;
    const widths = runs.map((run) => run[last].high - run[last].low);
    const row = {
      skill: SKILLS[i],
      "long-run scores": truths.map(Math.round).join(" "),
      "covered, %": covered.join(" "),
      "mean width": Number(mean(widths).toFixed(1)),
      widest: Number(Math.max(...widths).toFixed(1)),
      "above the weaker, %":
        weaker && share((run, index) => run[last].score > (weaker?.[index][last].score ?? 0)),
    };
    weaker = runs;
    return row;
  });
  console.log(
    `${isQuick ? "Quick" : "Whole"} suite: ${SUITE.games.map(({ name }) => name).join(", ")}, overall`,
  );
  console.table(rows);
}

const byPlayer: Pool[][] = [];
for (const skill of SKILLS) {
  const pools: Pool[] = [];
  for (const entry of SUITE.games) pools.push(await poolOf(entry, skill));
  byPlayer.push(pools);
}
report(byPlayer, false);
report(byPlayer, true);
