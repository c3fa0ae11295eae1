// Who sits with whom.

/** Up to this many, every group that there is plays. */
const MOST_GROUPS = 100;

export interface Format {
  gauntlet: boolean;
  /** Two if left out. */
  seats?: number;
  /** The number of Swiss rounds. */
  swiss?: number;
  /** The seeds that each table plays. */
  rounds: number;
}

/** How often each two of a field have sat together. */
export class Meetings {
  private readonly counts: Int32Array[];

  constructor(entrants: number) {
    this.counts = Array.from({ length: entrants }, () => new Int32Array(entrants));
  }

  add(table: readonly number[]): void {
    for (const a of table) for (const b of table) this.counts[a][b] += 1;
  }

  /** With itself, it is the number of its tables. */
  between(a: number, b: number): number {
    return this.counts[a][b];
  }

  /** How many of these it has met before. */
  known(entrant: number, table: readonly number[]): number {
    return table.filter((other) => other !== entrant && this.between(entrant, other) > 0).length;
  }
}

/** A Swiss tournament's depend on its results, so for it these stand in for one round's. */
export function tablesOf({ gauntlet, seats = 2, swiss }: Format, entrants: number): number[][] {
  if (swiss === undefined) return (gauntlet ? gauntletTables : roundRobinTables)(entrants, seats);
  return Array.from({ length: Math.floor(entrants / seats) }, (_, table) =>
    Array.from({ length: seats }, (_, seat) => table * seats + seat),
  );
}

export function matchesIn(format: Format, entrants: number): number {
  const { seats = 2, swiss = 1, rounds } = format;
  return tablesOf(format, entrants).length * swiss * rounds * seats;
}

/** Every group of so many or, where those are too many, enough of them for each two to meet. */
export function roundRobinTables(entrants: number, seats: number): number[][] {
  return seats <= 2 || groupsIn(entrants, seats) <= MOST_GROUPS
    ? allGroups(entrants, seats)
    : covering(entrants, seats);
}

/** The first entrant sits at each. */
function gauntletTables(entrants: number, seats: number): number[][] {
  return roundRobinTables(entrants - 1, seats - 1).map((guests) => [
    0,
    ...guests.map((i) => i + 1),
  ]);
}

/** The first of those that cost least. */
export function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  const costs = items.map(costOf);
  return items[costs.indexOf(Math.min(...costs))];
}

function groupsIn(entrants: number, seats: number): number {
  return seats === 0 ? 1 : (groupsIn(entrants - 1, seats - 1) * entrants) / seats;
}

function allGroups(entrants: number, seats: number, from = 0): number[][] {
  if (seats === 0) return [[]];
  const firsts = Array.from({ length: entrants - seats + 1 - from }, (_, i) => from + i);
  return firsts.flatMap((first) =>
    allGroups(entrants, seats - 1, first + 1).map((rest) => [first, ...rest]),
  );
}

/** Greedy: each seat goes to whoever knows the fewest at the table, and then has played least. */
function covering(entrants: number, seats: number): number[][] {
  const field = Array.from({ length: entrants }, (_, i) => i);
  const meetings = new Meetings(entrants);
  const played = (entrant: number): number => meetings.between(entrant, entrant);
  const hasStrangers = (a: number): boolean => field.some((b) => meetings.between(a, b) === 0);
  const tables: number[][] = [];
  for (let waiting = field; waiting.length > 0; waiting = waiting.filter(hasStrangers)) {
    const table = [cheapest(waiting, played)];
    const costOf = (entrant: number): number =>
      table.includes(entrant)
        ? Infinity
        : meetings.known(entrant, table) + played(entrant) / (tables.length + 1);
    while (table.length < seats) table.push(cheapest(field, costOf));
    meetings.add(table);
    tables.push(table);
  }
  return tables;
}
