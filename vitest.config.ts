import { defineConfig } from "vitest/config";

/** Unit tests that replace a module or the clock, which no other file may see. */
const MOCKING = ["src/games/salvage/world/broad-phase.test.ts", "src/match/deadline.test.ts"];

export default defineConfig({
  test: {
    setupFiles: ["test/support/setup.ts"],
    // Many tests wait for a process or a browser, so no core needs to be kept free.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // They run in the order of their names, so the short files come last and leave no core idle.
    projects: [
      { extends: true, test: { name: "isolated", include: ["test/**/*.test.ts", ...MOCKING] } },
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{src,viewer,examples}/**/*.test.{ts,tsx}"],
          exclude: MOCKING,
          isolate: false,
        },
      },
    ],
  },
});
