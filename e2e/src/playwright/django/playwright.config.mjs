import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  // Generous, because four browsers and four servers may share two cores.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: { viewport: { width: 1280, height: 800 }, launchOptions: { executablePath: process.env.QA_AGENT_BROWSER } },
});
