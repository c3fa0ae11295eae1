// Measures the suite's ladders and writes their pins: npx tsx scripts/pin-suite.ts [game...]
// The seeds are fixed, so the same bots give the same file. Never run it for a released suite.
import { writeFileSync } from "node:fs";
import { format } from "prettier";
import { pin } from "../src/league/eval/pinning.ts";
import { PINS } from "../src/league/eval/pins.ts";
import { ratingOf } from "../src/league/eval/score.ts";
import { SUITE } from "../src/league/eval/suite.ts";

const PAIRS = 100;
const FILE = new URL("../src/league/eval/pins.json", import.meta.url);

const wanted = process.argv.slice(2);
const pins = { ...PINS };
for (const entry of SUITE.games) {
  const { name, ladder } = entry;
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  pins[name] = await pin(entry, PAIRS);
  const ratings = ["idle", ...ladder].map((bot) => `${bot} ${ratingOf(bot, ladder, pins[name])}`);
  console.log(`${name}: ${ratings.join(", ")}`);
  writeFileSync(FILE, await format(JSON.stringify(pins), { parser: "json", printWidth: 100 }));
}
