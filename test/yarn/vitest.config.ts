import { resolve } from "node:path";
import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

// These tests start Hadoop, so `npm test` leaves them out. None of them can be skipped: what is missing fails the run.
export default defineConfig({
  ...base,
  test: {
    ...base.test,
    root: resolve(import.meta.dirname, "../.."),
    include: ["test/yarn/**/*.test.ts"],
    exclude: [],
    globalSetup: "test/yarn/support/global-setup.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // They share one cluster, and some fill it or stop its daemons.
    maxWorkers: 1,
  },
});
