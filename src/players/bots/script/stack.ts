import { BUNDLE_NAME } from "./wire.ts";

const FRAME = /^\s+at (?:(.*) \()?(.*?):(\d+):(\d+)\)?$/;
const MOST_FRAMES = 8;

/** An error with its stack in the author's own files and lines, and without Ergon's part of it. */
export async function inAuthorsTerms(error: string, sourceMap: string): Promise<string> {
  if (!error.includes(BUNDLE_NAME)) return error.replace(/\n\s+at .*/g, "");
  const { TraceMap, originalPositionFor } = await import("@jridgewell/trace-mapping");
  const map = new TraceMap(sourceMap);
  const lines = error.split("\n");
  const frames = lines.flatMap((frame) => {
    const [, name = "", file, line, column] = FRAME.exec(frame) ?? [];
    if (file !== BUNDLE_NAME) return [];
    const at = originalPositionFor(map, {
      line: Math.max(1, +line),
      column: Math.max(0, +column - 1),
    });
    if (at.source === null || /^(<stdin>|node:)/.test(at.source)) return [];
    const place = `${decodeURIComponent(at.source)}:${at.line}:${at.column + 1}`;
    return /^$|^<|_default$/.test(name) ? `  at ${place}` : `  at ${name} (${place})`;
  });
  const message = lines.filter((line) => !/^\s+at /.test(line));
  return [...message, ...[...new Set(frames)].slice(0, MOST_FRAMES)].join("\n");
}
