import { conformanceChecks } from "ergon-arena/testing";
import { test } from "vitest";
import sonar from "./sonar.ts";

for (const { name, run } of conformanceChecks(sonar)) test(name, run);
