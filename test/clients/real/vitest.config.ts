import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/clients/real/*.check.ts'], testTimeout: 1_800_000, maxWorkers: 3, reporters: ['verbose'] },
});
