import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{src,test,viewer,examples}/**/*.test.{ts,tsx}"],
    setupFiles: ["test/support/setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
