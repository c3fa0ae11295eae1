import type { Database } from "../../league/store/database.ts";

export const VERSION_STATUSES = ["pending", "accepted", "refused"] as const;

/** One upload of one team. */
export interface Version {
  id: number;
  team: number;
  /** The team's. */
  name: string;
  baseline: 0 | 1;
  /** From 1, within its team. */
  number: number;
  file: string;
  bytes: number;
  at: number;
  status: (typeof VERSION_STATUSES)[number];
  problems: string[];
  warnings: string[];
  /** Versions of one team with the same code are one bot, and share its results. */
  bot: number;
}

export interface Verdict {
  problems: string[];
  warnings: string[];
  /** Of its code, if it is accepted. */
  hash?: string;
}

type Row = Omit<Version, "problems" | "warnings"> & { problems: string; warnings: string };

const PRESENT = `SELECT v.id, team, name, baseline, number, file, bytes, at, status, problems,
  warnings, coalesce(bot, v.id) AS bot
  FROM versions v JOIN teams t ON t.id = team WHERE key NOT NULL`;

export class Versions {
  constructor(private readonly database: Database) {}

  /** Newest first. */
  of(team: number): Version[] {
    return this.select("team = ? ORDER BY number DESC", team);
  }

  withId(id: number): Version | undefined {
    return this.select("v.id = ?", id).at(0);
  }

  numbered(team: number, number: number): Version | undefined {
    return this.select("team = ? AND number = ?", team, number).at(0);
  }

  active(): Version[] {
    return this.select("v.id = active ORDER BY team");
  }

  /** Oldest first. */
  pending(): Version[] {
    return this.select("status = 'pending' ORDER BY v.id");
  }

  /** Gives its id. To be called in a transaction. */
  add(team: number, file: string, content: Uint8Array): number {
    const id = this.database.run(
      `INSERT INTO versions (team, number, file, bytes, at, status, problems, warnings)
       SELECT ?, coalesce(max(number), 0) + 1, ?, ?, ?, 'pending', '[]', '[]' FROM versions WHERE team = ?`,
      ...[team, file, content.length, Date.now(), team],
    );
    const base64 = Buffer.from(content).toString("base64");
    this.database.run("INSERT INTO uploads VALUES (?, ?)", id, base64);
    return id;
  }

  /** A refused version keeps its verdict, and gives up its file. To be called in a transaction. */
  judge(id: number, { problems, warnings, hash }: Verdict): void {
    const status = hash === undefined ? "refused" : "accepted";
    this.database.run(
      "UPDATE versions SET status = ?, problems = ?, warnings = ?, hash = ? WHERE id = ?",
      ...[status, JSON.stringify(problems), JSON.stringify(warnings), hash ?? null, id],
    );
    this.database.run(
      `UPDATE versions AS v SET bot = (SELECT min(id) FROM versions WHERE team = v.team AND hash = v.hash)
       WHERE id = ?`,
      id,
    );
    if (status === "refused") this.database.run("DELETE FROM uploads WHERE version = ?", id);
  }

  withHash(team: number, hash: string): Version | undefined {
    return this.select("team = ? AND hash = ?", team, hash).at(0);
  }

  contentOf(id: number): Uint8Array<ArrayBuffer> | undefined {
    const sql = "SELECT base64 FROM uploads WHERE version = ?";
    const row = this.database.all<{ base64: string }>(sql, id).at(0);
    return row && Buffer.from(row.base64, "base64");
  }

  private select(condition: string, ...values: (string | number)[]): Version[] {
    return this.database.all<Row>(`${PRESENT} AND ${condition}`, ...values).map((row) => ({
      ...row,
      problems: JSON.parse(row.problems) as string[],
      warnings: JSON.parse(row.warnings) as string[],
    }));
  }
}
