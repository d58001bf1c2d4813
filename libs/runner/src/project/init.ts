import { existsSync } from 'node:fs';
import { appendFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isPageUrl } from '@qa-agent/test-language';
import { literal } from '@qa-agent/text/templates';
import { BadInput } from '../bad-input.ts';
import type { FirstLook } from './first-look.ts';
import { whyUnwritable } from './working-folder.ts';

export const firstTestFile = 'tests/first.qa.yaml';
// Only memory is for committing. The rest holds evidence, credentials, or what is true of one checkout alone.
const ignoreRules = ['.qa-agent/*', '!.qa-agent/memory/'];

function settingsText(url: string): string {
  return `targets:
  default:
    url: ${JSON.stringify(literal(url))}
    viewport: 1280x800
    # Controls that the agent may never choose by itself:
    # forbid: { controls: [Pay, Delete account] }

# How long an exact step waits for its element.
timeout: 5s

# Starts the app for each run:
# web-server: { command: npm run dev, url: ${JSON.stringify(literal(url))} }
`;
}

const absences = `  - not-see: Not found
  - not-see: Internal server error`;

const testText = ({ landmark }: FirstLook): string => `name: The first page opens
# It starts on the default target's URL, from qa-agent.yaml.
steps:
${landmark ? `  - see: ${JSON.stringify(literal(landmark))}` : absences}

  # Exact steps need no model:
  # - type: ada@example.com
  #   into: Email
  # - tap: Sign in
  # - see: Welcome

  # Sentences need a model on their first run, and are replayed from memory after that:
  # - do: Search for backend jobs
  # - expect: The results list a backend job
`;

async function writeNew(folder: string, file: string, text: string): Promise<string> {
  const path = join(folder, file);
  const existing = [file, file.replace(/\.yaml$/, '.yml')].find((name) => existsSync(join(folder, name)));
  if (existing) return `Kept ${existing}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text, { flag: 'wx' });
  return `Wrote ${file}`;
}

/** Newcomers are told to keep a model's key there. One that exists may be meant to be committed. */
const keysRule = (folder: string, rules: string): string[] =>
  existsSync(join(folder, '.env')) || /^!?(\/|\*\*\/|\*)?\.env\*?\s*$/m.test(rules) ? [] : ['/.env'];

async function ignoreAllButMemory(folder: string): Promise<string> {
  const path = join(folder, '.gitignore');
  const text = existsSync(path) ? await readFile(path, 'utf8') : '';
  if (/^(\/|\*\*\/)?\.qa-agent(\/\*{0,2})?\s*$/m.test(text)) return 'Kept .gitignore';
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const keys = keysRule(folder, text);
  const rules = [...ignoreRules, ...keys].map((rule) => rule + newline).join('');
  await appendFile(path, text === '' || text.endsWith('\n') ? rules : newline + rules);
  return `Added ${keys.length > 0 ? '.env and ' : ''}.qa-agent/, except its memory, to .gitignore`;
}

/** Sets a folder up for its first run, and keeps every file that is already there. */
export async function setUpProject(
  folder: string,
  url: string,
  say: (line: string) => void,
  look: () => Promise<FirstLook> = async () => ({}),
): Promise<FirstLook> {
  if (!isPageUrl(url))
    throw new BadInput('The URL must start with http://, https:// or file://, as in http://localhost:3000.');
  try {
    say(await writeNew(folder, 'qa-agent.yaml', settingsText(url)));
    // Settings that were there already may be faulty, which the first run will say.
    const seen = await look().catch((): FirstLook => ({}));
    say(await writeNew(folder, firstTestFile, testText(seen)));
    say(await ignoreAllButMemory(folder));
    return seen;
  } catch (error) {
    throw new BadInput(`Could not set up ${folder}: ${whyUnwritable(error)}`);
  }
}
