import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['e2e/src/cluster/chaos.ts'], testTimeout: 1_800_000, hookTimeout: 400_000 },
});
