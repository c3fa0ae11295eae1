import { createRequire } from "node:module";
import { resolve } from "node:path";
import type Libsql from "libsql";
import { InputError, messageOf } from "../../core/errors.ts";
import { errorCode } from "../../files/disk.ts";

type Value = string | number | null;

const BUSY_WAIT_MS = 5000;

const DAMAGE = /^SQLITE_(NOTADB|CORRUPT)/;

const CAUSES: [RegExp, string][] = [
  [/^SQLITE_FULL/, "the disk is full. Free some space and try again"],
  [/^SQLITE_IOERR/, "the disk failed, or is full. Free some space and try again"],
  [DAMAGE, "this is damaged, or is not a database of Ergon's results"],
  [/^SQLITE_(READONLY|PERM|CANTOPEN)/, "it cannot be written to. Check its permissions"],
  [
    /Unable to open connection/,
    "it cannot be opened. Check that it is a file, and its permissions",
  ],
  [/^SQLITE_BUSY/, "another program has locked it. Close that program and try again"],
];

/** What is stored is not as Ergon writes it. */
export class DamagedResultsError extends InputError {}

/** An SQLite file whose failures come as input errors in plain words. */
export class Database {
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();

  /** Without a path it is a temporary file, which SQLite removes by itself. */
  constructor(
    readonly path: string | undefined,
    busyWaitMs = BUSY_WAIT_MS,
  ) {
    // libsql would take a relative path such as file:x or libsql://x for an address.
    const Connection = loadLibsql();
    this.connection = this.attempt(() => new Connection(path === undefined ? "" : resolve(path)));
    this.exec(`PRAGMA busy_timeout = ${busyWaitMs}`);
  }

  exec(sql: string): void {
    this.attempt(() => this.connection.exec(sql));
  }

  /** Gives the id of the row that was last inserted. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.attempt(() => this.prepared(sql).run(values)).lastInsertRowid);
  }

  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.attempt(() => this.prepared(sql).all(values) as Row[]);
  }

  /** libsql's own helper hides a full disk behind its failure to roll back. */
  transaction<Result>(work: () => Result): Result {
    this.exec("BEGIN IMMEDIATE");
    try {
      const result = work();
      this.exec("COMMIT");
      return result;
    } finally {
      if (this.connection.inTransaction) this.exec("ROLLBACK");
    }
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private prepared(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const code = errorCode(error) ?? "";
      const cause = CAUSES.find(([pattern]) => pattern.test(code || messageOf(error)))?.[1];
      const Kind = DAMAGE.test(code) ? DamagedResultsError : InputError;
      const place = this.path ?? "The temporary results";
      throw new Kind(`${place}: ${cause ?? messageOf(error)}.`, { cause: error });
    }
  }
}

/** Its native part is a package of its own for each platform, which may be missing. */
function loadLibsql(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql") as typeof Libsql;
  } catch (error) {
    const [cause] = messageOf(error).split("\n");
    throw new InputError(
      `Leagues keep their results in SQLite, and libsql has no build here that loads on ${process.platform}-${process.arch} (${cause}). ` +
        "Install Ergon on this machine, without --omit=optional. libsql is built for Linux and macOS on x64 and arm64, and for Windows on x64.",
      { cause: error },
    );
  }
}
