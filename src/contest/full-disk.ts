import { statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { MAX_FROZEN_BYTES } from "../players/bots/options.ts";

/** Goes by the words, because an error's cause does not survive a thread's port. */
export function tellsOfFullDisk(message: string): boolean {
  return /disk (is full|failed, or is full|quota)|larger than the system allows/.test(message);
}

/** Bots are unpacked and built in the temporary folder. */
export function isShortOfRoomForBots(): boolean {
  const { bavail, bsize } = statfsSync(tmpdir());
  return bavail * bsize < MAX_FROZEN_BYTES;
}
