import * as z from "zod";

const DATE_AND_TIME =
  /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:\d\d)?$/i;

/** In milliseconds since 1970, or NaN. Without a zone, it is this machine's time. */
export function timeOf(written: string): number {
  const [, day, time, zone = ""] = DATE_AND_TIME.exec(written.trim()) ?? [];
  // Date.parse would take 30 February for a day in March.
  if (!z.iso.date().safeParse(day).success) return NaN;
  return Date.parse(`${day}T${time}${zone.replace(/^(z|utc)$/i, "Z")}`);
}

export const deadlineSchema = z.string().refine((written) => !Number.isNaN(timeOf(written)), {
  error: "must be a date and a time, such as 2030-05-17 16:00 or 2030-05-17T16:00+02:00.",
});

export function isoOf(timeMs: number): string {
  return new Date(timeMs).toISOString();
}
