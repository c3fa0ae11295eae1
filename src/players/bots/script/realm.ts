import { readFileSync } from "node:fs";
import { installedPath } from "../../../files/install.ts";
import type { CallHost } from "./guest.ts";
import type { CountedLimits, WorkerFault } from "./wire.ts";

export interface LoadedScript {
  code: string;
  counted?: CountedLimits;
}

/** A worker's source of realms, one at a time. */
export interface Realms {
  open(script: LoadedScript, seat: string, host: RealmHost): Realm;
  /** Called between two matches. */
  renew?(): Promise<void>;
}

/** A fresh set of globals, in which one script plays one match. */
export interface Realm {
  load(): void;
  turn(view: string): void;
  /** Says whether the worker is as good as new, and may serve another bot. */
  close(): boolean;
}

/** What a realm tells its worker. */
export interface RealmHost {
  call: CallHost;
  /** The compute that a sandboxed script has spent so far on this answer, or in all. */
  count(spentUnits: number, isFinal?: boolean): void;
  fail(fault: WorkerFault): void;
}

/** The built form of guest.ts for one kind of realm: a script that defines `ergonGuest`. */
export function guestCode(kind: "native" | "counted"): string {
  return readFileSync(installedPath("dist", "guest", `${kind}.js`), "utf8");
}
