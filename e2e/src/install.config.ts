import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['e2e/src/install.test.ts'] } });
