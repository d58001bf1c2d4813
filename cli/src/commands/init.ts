import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { firstTestFile, lookAtApp, setUpProject } from '@qa-agent/runner/project';
import { print } from '../print.ts';

export async function init({ folder, url }: { folder: string; url?: string }): Promise<number> {
  const hadSettings = ['qa-agent.yaml', 'qa-agent.yml'].some((name) => existsSync(join(folder, name)));
  const look = (): ReturnType<typeof lookAtApp> => lookAtApp(folder, process.env);
  const { problem } = await setUpProject(folder, url ?? 'http://localhost:3000', console.log, look);
  return print([
    ...(hadSettings && url
      ? ['! The settings were there already, so their URL stands. To use another, edit them.']
      : []),
    ...(problem ? [`! The app did not open at ${problem}`] : []),
    '',
    'Next:',
    ...(problem
      ? ['  - Start your app, and check its URL in qa-agent.yaml. "npx qa-agent doctor" tries it again.']
      : []),
    `  - Run "npx qa-agent run", then add steps to ${firstTestFile}.`,
    '  - For "do" and "expect" steps, set QA_AGENT_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY, in your shell or in .env, and run "npx qa-agent doctor".',
    '  - Commit .qa-agent/memory/, so that later runs need no model and know what each step has to do.',
  ]);
}
