import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: {
    alias: [{ find: /^[./]+\/lazy\.js$/, replacement: resolve(import.meta.dirname, "test/support/lazy.ts") }],
  },
  test: {
    include: ["{packages/*,examples,bench}/test/**/*.test.ts", "test/**/*.test.ts"],
    exclude: ["**/node_modules/**", "test/yarn/**"],
    setupFiles: ["./vitest.setup.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 2,
    // Node loads the built packages itself, as it does for a user who installed them.
    server: { deps: { external: [/\/packages\/[^/]+\/dist\//] } },
  },
});
