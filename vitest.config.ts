import { configDefaults, defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{libs,services,cli,e2e,examples}/**/*.test.{ts,tsx}'],
    // Its installs from the registry take minutes, so they are `npm run test:install`.
    exclude: [...configDefaults.exclude, 'e2e/src/install.test.ts'],
    // Generous, because a test that drives a browser must not fail on a busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: 3,
  },
});
