import { readFileSync } from "node:fs";
import { installedPath } from "../../../files/install.ts";
import type { CallHost } from "./guest.ts";
import type { WorkerFault } from "./wire.ts";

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
  /** The compute that a sandboxed script has spent so far on this answer. */
  count(spentUnits: number): void;
  fail(fault: WorkerFault): void;
}

/** The built form of guest.ts: a script that defines `ergonGuest`. */
export function guestCode(): string {
  return readFileSync(installedPath("dist", "guest", "guest.js"), "utf8");
}
