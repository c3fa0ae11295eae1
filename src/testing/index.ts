// ergon-arena/testing: the suite that every game must pass, for any test runner.
export {
  conformanceChecks,
  type ConformanceCheck,
  type ConformanceOptions,
} from "./conformance.ts";
