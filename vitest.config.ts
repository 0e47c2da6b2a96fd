import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    // The default keeps a core for a main process that is almost idle, which on two cores leaves one worker.
    maxWorkers: '100%',
    // Many tests start the bundle or git. The limit only catches a hang; speed is the benchmark's job.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
