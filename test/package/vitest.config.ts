import { defineConfig } from "vitest/config";

// These tests install the package with npm, so they keep the user's HOME and its npm settings.
export default defineConfig({
  test: {
    include: ["test/package/*.package.ts"],
    globalSetup: ["test/package/test-support/pack.ts"],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    fileParallelism: false,
  },
});
