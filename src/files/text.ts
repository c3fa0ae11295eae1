import { isUtf8 } from "node:buffer";

/** Decodes a file as editors and shells save it: UTF-8, UTF-16 or, failing those, Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return "utf-16be";
  // A file that was cut off may end in the middle of a character.
  const wholeLines = bytes.subarray(0, bytes.lastIndexOf(0x0a) + 1 || bytes.length);
  return isUtf8(wholeLines) ? "utf-8" : "windows-1252";
}
