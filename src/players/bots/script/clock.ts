import { valueAt } from "../../../core/data.ts";
import { REQUIRE } from "./imports.ts";

const OUTSIDE_WORLD = new RegExp(
  String.raw`\b(Date|performance|bankMs|process|crypto|${REQUIRE})\b`,
);

/** Whether a frozen script names the real time, or anything else that its seed does not decide. */
export function mayReadClock(content: unknown): boolean {
  return OUTSIDE_WORLD.test(String(valueAt(content, ["code"])));
}
