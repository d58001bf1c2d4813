// Tests that take too long for `npm test`. Each folder of them has an npm script.
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['e2e/src/**/*.long.ts'], testTimeout: 900_000, hookTimeout: 300_000, fileParallelism: false },
});
