import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ServiceProcess } from './service-process.ts';

test("a project's settings can name a tracker's token, and not the services' credentials", async () => {
  const folder = mkdtempSync(join(tmpdir(), 'qa-settings-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  vi.stubEnv('QA_AGENT_SETTINGS_DIR', folder);
  const naming = (variable) => {
    vi.stubEnv(variable, `value-of-${variable}`);
    mkdirSync(join(folder, 'projects', variable), { recursive: true });
    const settings = `bugs:\n  github:\n    - { repo: acme/shop, token: "\${env.${variable}}" }\n`;
    writeFileSync(join(folder, 'projects', variable, 'qa-agent.yaml'), settings);
    return new ServiceProcess().settings(variable);
  };
  expect(JSON.stringify((await naming('SHOP_TOKEN')).bugs)).toContain('value-of-SHOP_TOKEN');
  await expect(naming('QA_AGENT_DATABASE_URL')).rejects.toThrow('QA_AGENT_DATABASE_URL');
}, 60_000);
