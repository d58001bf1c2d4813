// Reads a YAML block of the manual as the product would, in a project made for it.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { loadBundle, loadSettings } from '@qa-agent/test-language';
import { parse } from 'yaml';
import { readPage } from './pages.ts';

/** The first keys of the access file, the inventory and Helm's values. */
const otherFormats = ['version', 'oidc', 'images'];

const { blocks } = readPage('docs/writing-tests.md');
const surroundings = {
  'qa-agent.yaml': 'targets: { default: { url: "http://localhost:3000", mailbox: { url: "http://localhost:8025" } } }',
  'example.qa.yaml': 'steps: [back]',
  'skills/sign-in.skill.yaml': blocks.find(({ text }) => text.startsWith('inputs:'))?.text ?? '',
  'checks/total.ts': blocks.find(({ language }) => language === 'ts')?.text ?? '',
};

/** A block of no known kind is read as settings, so that a misspelt key cannot excuse it. */
function filesFor(text: string): Record<string, string> | undefined {
  const value: object = parse(text);
  if (Array.isArray(value)) return { 'example.qa.yaml': `steps:\n${text}` };
  if ('inputs' in value) {
    return {
      'skills/sign-in.skill.yaml': text,
      'example.qa.yaml': 'steps: [{ use: sign-in, with: { user: ada, password: any } }]',
    };
  }
  if ('steps' in value) return { 'example.qa.yaml': text };
  return otherFormats.includes(Object.keys(value)[0] ?? '') ? undefined : { 'qa-agent.yaml': text };
}

export async function readExample(text: string): Promise<void> {
  const files = filesFor(text);
  if (!files) return;
  const variables = [...text.matchAll(/\$\{(?:env|secret)\.(\w+)\}/g)];
  const env = Object.fromEntries(variables.map(([, name]) => [name, 'https://example.com/value']));
  const folder = await mkdtemp(join(tmpdir(), 'qa-agent-manual-'));
  try {
    for (const [name, content] of Object.entries({ ...surroundings, ...files })) {
      await mkdir(dirname(join(folder, name)), { recursive: true });
      await writeFile(join(folder, name), content);
    }
    const settings = await loadSettings({ folder, env });
    const artifacts = createFileArtifacts(join(folder, '.qa-agent'));
    if ('example.qa.yaml' in files) await loadBundle({ folder, paths: [], settings, artifacts, env });
  } finally {
    await rm(folder, { recursive: true });
  }
}
