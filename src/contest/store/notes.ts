import type { Database } from "../../league/store/database.ts";

export interface FinalNote {
  /** Goes up each time that a closed contest is opened again. */
  number: number;
  seed: number;
  salt: string;
  /** The versions that play it, by id, from the moment that it begins. */
  finalists?: number[];
  isPublished?: boolean;
}

interface Known {
  game: { name: string; rules: number };
  terms: string;
  address: { url: string; port: number };
  /** `written` is the contest file's, which goes over the organiser's only when it changes. */
  deadline: { atMs: number | null; written: string | null };
  final: FinalNote;
}

/** What a contest has only one of. */
export class Notes {
  constructor(private readonly database: Database) {}

  get<Key extends keyof Known>(key: Key): Known[Key] | undefined {
    const rows = this.database.all<{ value: string }>("SELECT value FROM notes WHERE key = ?", key);
    return rows.length > 0 ? (JSON.parse(rows[0].value) as Known[Key]) : undefined;
  }

  set<Key extends keyof Known>(key: Key, value: Known[Key]): Known[Key] {
    this.database.run("REPLACE INTO notes VALUES (?, ?)", key, JSON.stringify(value));
    return value;
  }
}
