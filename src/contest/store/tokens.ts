import { randomBytes } from "node:crypto";
import { sha256Hex } from "../../core/determinism/hash.ts";
import type { Database } from "../../league/store/database.ts";

/** A `signup` token lets its holder make a team. */
export type Grant = { role: "organiser" | "signup"; team: null } | { role: "team"; team: number };

export const ORGANISER: Grant = { role: "organiser", team: null };
export const SIGNUP: Grant = { role: "signup", team: null };

/** Tokens are 160 random bits, too many to guess, so a fast hash is enough to store them by. */
export class Tokens {
  constructor(private readonly database: Database) {}

  issue({ role, team }: Grant): string {
    const token = randomBytes(20).toString("hex");
    this.database.run("INSERT INTO tokens VALUES (?, ?, ?)", sha256Hex(token), role, team);
    return token;
  }

  revoke({ role, team }: Grant): void {
    this.database.run("DELETE FROM tokens WHERE role = ? AND team IS ?", role, team);
  }

  /** A new token, in place of all the earlier ones. */
  reset(grant: Grant): string {
    return this.database.transaction(() => {
      this.revoke(grant);
      return this.issue(grant);
    });
  }

  grantOf(token: string): Grant | undefined {
    return this.database
      .all<Grant>("SELECT role, team FROM tokens WHERE hash = ?", sha256Hex(token))
      .at(0);
  }

  exists({ role }: Grant): boolean {
    return this.database.all("SELECT 1 FROM tokens WHERE role = ? LIMIT 1", role).length > 0;
  }
}
