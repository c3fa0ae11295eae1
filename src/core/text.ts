import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** A file as editors and shells save it: UTF-8, UTF-16 or, failing those, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  // Settings in UTF-16 with no byte-order mark have always opened, so they must go on doing so.
  const [first, second] = bytes;
  const unmarked = first === 0 ? "utf-16be" : second === 0 ? "utf-16le" : "utf-8";
  const text = legacyHookDecode(bytes, unmarked);
  if (!text.includes("\uFFFD") || unmarked !== "utf-8" || holdsUtf8(bytes)) return text;
  return legacyHookDecode(bytes, "windows-1252");
}

/** A file that was cut off may end in the middle of a character. */
function holdsUtf8(bytes: Uint8Array): boolean {
  try {
    const whole = new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
    return /\P{ASCII}/u.test(whole);
  } catch {
    return false;
  }
}
