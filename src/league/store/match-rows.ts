// Reads the table of matches. A query takes as long as ten rows, and a large field has many
// seatings with few rows each, so most queries here cover many seatings.
import type { Database } from "./database.ts";

/** So many rows are held in memory at once. */
export const PAGE = 256;

export interface Row {
  seating: number;
  round: number;
  result: string;
  survey: string | null;
  replay: string | null;
  digest: string | null;
}

/** Some rounds of one seating: up to `to`, and without it. */
export type Span = [seating: number, from: number, to: number];

const IN_SPAN = "seating = value ->> 0 AND round >= value ->> 1 AND round < value ->> 2";

/** For each span, how many of its rounds are stored. */
export function countsIn(db: Database, spans: readonly Span[]): number[] {
  const sql = `SELECT (SELECT count(*) FROM matches WHERE ${IN_SPAN}) AS matches FROM json_each(?)`;
  return db.all<{ matches: number }>(sql, JSON.stringify(spans)).map(({ matches }) => matches);
}

/** For each span, its rows in the order of their rounds. */
export function rowsIn(db: Database, spans: readonly Span[]): Row[][] {
  const sql = `SELECT key, matches.* FROM json_each(?) CROSS JOIN matches WHERE ${IN_SPAN} ORDER BY key, round`;
  const bySpan = spans.map((): Row[] => []);
  for (const row of db.all<Row & { key: number }>(sql, JSON.stringify(spans)))
    bySpan[row.key].push(row);
  return bySpan;
}

/** One seating's rows, in the order of their rounds. */
export function* rowsOf(
  db: Database,
  columns: "*" | "round",
  [seating, from, to]: Span,
): Generator<Row> {
  const sql = `SELECT ${columns} FROM matches WHERE seating = ? AND round > ? AND round < ? ORDER BY round LIMIT ${PAGE}`;
  yield* paged((last) => db.all<Row>(sql, seating, last?.round ?? from - 1, to));
}

/** The rows of all seatings, by seating and then by round. */
export function* allRows(db: Database): Generator<Row> {
  const sql = `
    SELECT matches.* FROM matches CROSS JOIN seatings ON id = seating
    WHERE (seating, round) > (?, ?) AND round > -1 AND round < ${Number.MAX_SAFE_INTEGER}
    ORDER BY seating, round LIMIT ${PAGE}`;
  yield* paged((last) =>
    db.all<Row>(sql, last?.seating ?? Number.MIN_SAFE_INTEGER, last?.round ?? -1),
  );
}

function* paged(pageAfter: (last?: Row) => Row[]): Generator<Row> {
  for (let page = pageAfter(); ; page = pageAfter(page[PAGE - 1])) {
    yield* page;
    if (page.length < PAGE) return;
  }
}
