import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** SHA-256 of lines, each ended by a line feed, however the file has ended them since. */
export class LineDigest {
  private readonly hash = sha256.create();

  add(line: string): void {
    this.hash.update(utf8ToBytes(`${line}\n`));
  }

  hex(): string {
    return bytesToHex(this.hash.clone().digest());
  }
}
