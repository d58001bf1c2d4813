// Uses both imports of an installed package, from ESM and from CommonJS, with their declarations.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import manifest from '../../../package.json' with { type: 'json' };
import { type Project, repository } from '../harness/project.ts';
import { serve } from '../harness/site.ts';
import { runSpecs } from './spec-project.ts';

const exec = promisify(execFile);

const spec = `import { type RunResult, run } from 'qa-agent';
import { expect, test as base } from 'qa-agent/playwright';

const test = base.extend<{ greeting: string }>({ greeting: 'Hello' });

test('greets', async ({ page, qa, greeting }) => {
  await page.goto('/');
  await qa.do('Greet', { via: [{ tap: 'Greet' }] });
  await expect(page.getByText(greeting)).toBeVisible();
  // @ts-expect-error
  await expect(run({ workers: 'two' })).rejects.toThrow('workers');
  const { summary }: RunResult = await run({ paths: ['hello.qa.yaml'] });
  expect(summary.verdict).toBe('passed');
});
`;

/** `project` has qa-agent, and gets Playwright. */
export async function useBothImports(project: Project, env: NodeJS.ProcessEnv): Promise<void> {
  const cwd = project.folder;
  const site = await serve(`<button onclick="this.after('Hello')">Greet</button>`);
  await exec(process.execPath, ['-e', "require('qa-agent').run.name"], { cwd, env });
  const wanted = (['@playwright/test', '@types/node'] as const).map(
    (name) => `${name}@${manifest.devDependencies[name]}`,
  );
  await exec('npm', ['install', '--save-dev', ...wanted], { cwd, env });
  project.write({
    'hello.qa.yaml': `url: ${site.url}\nsteps: [see: Greet]`,
    'esm/package.json': '{ "type": "module" }',
    'esm/greet.spec.ts': spec,
    'commonjs/greet.spec.ts': spec,
    'playwright.config.js': `module.exports = { timeout: 120000,
      use: { baseURL: '${site.url}', launchOptions: { executablePath: process.env.QA_AGENT_BROWSER } } };`,
  });
  const tsc = [join(repository, 'node_modules/typescript/bin/tsc'), '--strict', '--noEmit', '--module', 'node16'];
  await exec(process.execPath, [...tsc, 'esm/greet.spec.ts', 'commonjs/greet.spec.ts'], { cwd, env });
  const results = await runSpecs(cwd, {});
  expect(results).toMatchObject(Array(2).fill({ errors: [], status: 'passed', qa: { verdict: 'passed' } }));
}
