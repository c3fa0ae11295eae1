import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test,viewer,examples}/**/*.test.{ts,tsx}"],
    setupFiles: ["test/support/setup.ts"],
    // Many tests wait for a process or a browser, so no core needs to be kept free.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
