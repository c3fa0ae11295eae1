import { quote } from "../../core/wording.ts";
import { MAX_ENTRANTS } from "../../league/limits.ts";
import type { Database } from "../../league/store/database.ts";
import { plainName } from "../../players/plain-name.ts";
import { MAX_NAME_LENGTH } from "../limits.ts";
import { Refusal } from "../refusal.ts";
import type { Tokens } from "./tokens.ts";

/** A baseline is a team that the organiser's file enters, and that nobody signs in to. */
export interface Team {
  id: number;
  name: string;
  baseline: 0 | 1;
  /** The id of the version that plays. */
  active: number | null;
}

const PRESENT = "SELECT id, name, baseline, active FROM teams WHERE key NOT NULL";

export class Teams {
  constructor(
    private readonly database: Database,
    private readonly tokens: Tokens,
  ) {}

  all(): Team[] {
    return this.database.all<Team>(`${PRESENT} ORDER BY key`);
  }

  withId(id: number): Team | undefined {
    return this.database.all<Team>(`${PRESENT} AND id = ?`, id).at(0);
  }

  find(name: string): Team | undefined {
    return this.database.all<Team>(`${PRESENT} AND key = ?`, keyOf(name)).at(0);
  }

  named(name: string): Team {
    const team = this.find(name);
    if (team) return team;
    throw new Refusal(404, `There is no team called ${quote(name)}.`);
  }

  /** Adds all of them or none. */
  invite(names: readonly string[]): { name: string; token: string }[] {
    return this.database.transaction(() =>
      names.map((written) => {
        const { id, name } = this.add(written, 0);
        return { name, token: this.tokens.issue({ role: "team", team: id }) };
      }),
    );
  }

  add(written: string, baseline: Team["baseline"]): Team {
    const name = tidyName(written);
    if (!/[\p{L}\p{N}\p{S}]/u.test(name))
      throw new Refusal(400, "A team's name needs a letter, a digit or a symbol.");
    if (!baseline && Array.from(name).length > MAX_NAME_LENGTH)
      throw new Refusal(400, `${quote(name)} is longer than ${MAX_NAME_LENGTH} characters.`);
    if (this.find(name))
      throw new Refusal(409, `The name ${quote(name)} is taken. Choose another.`);
    if (this.all().length >= MAX_ENTRANTS)
      throw new Refusal(409, `A contest takes ${MAX_ENTRANTS} teams, with its baselines.`);
    const sql = "INSERT INTO teams (name, key, baseline) VALUES (?, ?, ?)";
    const id = this.database.run(sql, name, keyOf(name), baseline);
    return { id, name, baseline, active: null };
  }

  /** Its rows stay, but nothing shows them, and its name is free again. */
  remove({ id }: Team): void {
    this.database.transaction(() => {
      this.database.run("UPDATE teams SET key = NULL, active = NULL WHERE id = ?", id);
      this.tokens.revoke({ role: "team", team: id });
    });
  }

  activate(team: number, version: number): void {
    this.database.run("UPDATE teams SET active = ? WHERE id = ? AND key NOT NULL", version, team);
  }
}

function tidyName(written: string): string {
  return plainName(Buffer.from(written).toString()).normalize().replace(/\s+/g, " ");
}

function keyOf(name: string): string {
  return tidyName(name).normalize("NFKC").toLowerCase();
}
