import { defineConfig } from 'vitest/config';

/** The tests that need the network or an outside program. The scripts in .ci/checks provide those and run them. */
export default defineConfig({
  test: { include: ['test/**/*.check.ts'], testTimeout: 900_000, hookTimeout: 900_000, fileParallelism: false },
});
