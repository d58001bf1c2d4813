import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  reporter: 'dot',
  outputDir: process.env.OUTPUT_FOLDER,
  use: {
    baseURL: process.env.APP_URL,
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: process.env.QA_AGENT_BROWSER },
  },
});
