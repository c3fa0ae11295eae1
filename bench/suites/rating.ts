// Rating 250 entrants, whose strengths span 1,000 Elo, from made-up results.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { duel, playMatch, tournament } from "ergon-arena";
import { seededRandom } from "../../src/core/determinism/random.ts";
import { seedOfMatch, seriesOf, type Plan } from "../../src/league/plan.ts";
import { rate, UNPLAYED, type Pairing } from "../../src/league/statistics/ratings.ts";
import { Folder } from "../../src/league/store/folder.ts";
import { roundRobinTables } from "../../src/league/tournament/tables.ts";
import { CLI, processMs, report } from "../measure.ts";

const [ENTRANTS, SPAN_ELO] = [250, 1000];
const NAMES = Array.from({ length: ENTRANTS }, (_, i) => `bot${i}`);
const PLAYERS = NAMES.map((name) => `${name}=idle`);

const random = seededRandom(1, "results");
const beats = (a: number, b: number): boolean =>
  random() < 1 / (1 + 10 ** ((SPAN_ELO / 400) * ((b - a) / ENTRANTS)));

async function fit(what: string, pairsPlayed: () => number): Promise<void> {
  const pairings = roundRobinTables(ENTRANTS, 2).map(([a, b]): Pairing => {
    const played = pairsPlayed();
    const halfPoints = Int8Array.from({ length: 20 }, (_, pair) =>
      pair < played ? 2 * (Number(beats(a, b)) + Number(beats(a, b))) : UNPLAYED,
    );
    return { a, b, halfPoints };
  });
  const startedAt = performance.now();
  await rate(ENTRANTS, pairings, 1);
  report(what, (performance.now() - startedAt) / 1000, "s", { atMost: 5 });
}

/** A run that is stopped at once leaves its plan, whose matches are then filled in. */
async function fill(out: string, pairs: number): Promise<void> {
  const league = { game: "duel", players: PLAYERS, pairs, seed: 1, out };
  await tournament({ ...league, signal: AbortSignal.abort() });
  const model = await playMatch({ game: duel, players: ["charger", "sniper"], seed: 1 });
  const folder = new Folder(out);
  const plan = folder.store.plan() as Plan;
  const matches = seriesOf(plan).flatMap((series) =>
    folder.store.seatingIdsOf(series).flatMap((seating, turn) =>
      Array.from({ length: pairs }, (_, round) => {
        const names = series.seatings[turn];
        const winner = beats(NAMES.indexOf(names[0]), NAMES.indexOf(names[1])) ? 0 : 1;
        const players = model.players.map((player, seat) => {
          return { ...player, name: names[seat], rank: seat === winner ? 1 : 2 };
        });
        const seed = seedOfMatch(plan, names, round);
        return { seating, round, result: { ...model, seed, winner, players } };
      }),
    ),
  );
  folder.store.add(matches);
  folder.close();
}

async function wholeCommand(pairs: number): Promise<void> {
  const out = mkdtempSync(join(tmpdir(), "ergon-bench-"));
  try {
    await fill(out, pairs);
    const words = ["tournament", "duel", ...PLAYERS, "--pairs", String(pairs), "--out", out];
    const matches = (ENTRANTS * (ENTRANTS - 1) * pairs).toLocaleString("en");
    const what = `ergon tournament, on ${matches} stored matches`;
    report(what, processMs([CLI, ...words], 3) / 1000, "s", { atMost: 5 });
  } finally {
    rmSync(out, { recursive: true });
  }
}

await fit("ratings and intervals, from 20 pairs for each pairing", () => 20);
await fit("the same, stopped after 4 to 6 pairs", () => 4 + Math.floor(3 * random()));
await fit("the same, if one pairing in fifty has played", () => (random() < 0.02 ? 20 : 0));
await wholeCommand(1);
