import { defineConfig } from "vitest/config";

// These checks install from a registry and take minutes, so `npm test` leaves them out.
export default defineConfig({
  test: { root: import.meta.dirname, testTimeout: 600_000, hookTimeout: 600_000, maxWorkers: 2 },
});
