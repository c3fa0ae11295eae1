import { conformanceChecks } from "ergon-arena/testing";
import { test } from "vitest";
import beacon from "./beacon.ts";

for (const { name, run } of conformanceChecks(beacon)) test(name, run);
