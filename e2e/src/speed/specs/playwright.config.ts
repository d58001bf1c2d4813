import { defineConfig } from '@playwright/test';

export default defineConfig({
  fullyParallel: true,
  reporter: 'dot',
  outputDir: process.env.OUTPUT_FOLDER,
  use: { baseURL: process.env.APP_URL, launchOptions: { executablePath: process.env.QA_AGENT_BROWSER } },
});
