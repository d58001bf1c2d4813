import { firstTestFile, setUpProject } from '@qa-agent/runner/project';
import { exitCodes } from '../exit.ts';

export async function init({
  folder,
  url = 'http://localhost:3000',
}: {
  folder: string;
  url?: string;
}): Promise<number> {
  await setUpProject(folder, url, console.log);
  console.log(`
Next:
  1. Start your app, and check its URL in qa-agent.yaml.
  2. Run "qa-agent run tests", then add steps to ${firstTestFile}.
  3. For "do" and "expect" steps, set QA_AGENT_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY, and run "qa-agent doctor".
  4. Commit .qa-agent/memory/, so that later runs need no model and know what each step has to do.`);
  return exitCodes.ok;
}
