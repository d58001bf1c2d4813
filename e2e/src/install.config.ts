import { defineConfig } from 'vitest/config';

// Removing an install afterwards takes longer than a hook may by default.
export default defineConfig({ test: { include: ['e2e/src/install.test.ts'], hookTimeout: 120_000 } });
