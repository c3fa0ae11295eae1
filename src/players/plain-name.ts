import { stripVTControlCharacters } from "node:util";

/** They turn the direction of the text around them, or cannot be seen. Scripts need the joiners. */
const INVISIBLE = /[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
const BREAKS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;

/** A name that stays one line of plain text, whatever file or folder it was taken from. */
export function plainName(name: string): string {
  return stripVTControlCharacters(name).replace(INVISIBLE, "").replace(BREAKS, " ").trim();
}
