// Each released version of the rules is a list of parts.
import { contest } from "../config/contest.ts";
import { ecology } from "../ecology/index.ts";
import type { Part } from "./part.ts";
import { PRESETS } from "../presets.ts";
import { keepsTarget, looksAgain } from "../processors/decision.ts";
import { survival } from "../processors/index.ts";
import { blueprintList, blueprintTable, type DescribeBlueprint } from "../views/blueprints.ts";

export interface Version {
  number: number;
  parts: readonly Part[];
  presets?: typeof PRESETS;
  /** Events that a turn keeps. Those beyond are only counted. */
  mostEvents: number;
  describeBlueprint: DescribeBlueprint;
}

export const VERSION_1: Version = {
  number: 1,
  parts: [survival(keepsTarget)],
  // About as many as a line of a replay can hold, so that those which were recorded still verify.
  mostEvents: 3_500_000,
  describeBlueprint: blueprintTable,
};

export const VERSION_2: Version = {
  number: 2,
  parts: [survival(looksAgain), ecology, contest],
  presets: PRESETS,
  mostEvents: 1_000_000,
  describeBlueprint: blueprintList,
};
