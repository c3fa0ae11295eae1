import { createHash } from "node:crypto";
import type * as portable from "../replay/digest.ts";

/** The build for Node has this in place of the portable one, which takes several times as long. */
export class LineDigest implements Pick<portable.LineDigest, "add" | "hex"> {
  private readonly hash = createHash("sha256");

  add(line: string): void {
    this.hash.update(`${line}\n`);
  }

  hex(): string {
    return this.hash.copy().digest("hex");
  }
}
