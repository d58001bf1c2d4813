import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { checkWritable, findProjectFolder, readDotEnv } from './working-folder.ts';

function folderWith(files) {
  const folder = mkdtempSync(join(tmpdir(), 'qa-agent-folder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

test('the project is the nearest folder with settings or runs, within the repository', () => {
  const top = folderWith({ 'qa-agent.yaml': '', 'a/b/x': '', 'own/.qa-agent/memory/x': '', 'other/.git': '' });
  const warnings = [];
  const found = ['a/b', 'own', 'other'].map((start) =>
    findProjectFolder(join(top, start), (one) => warnings.push(one)),
  );
  expect(found).toEqual([top, join(top, 'own'), join(top, 'other')]);
  expect(warnings).toEqual([expect.stringContaining('are not used')]);
});

const text = '\uFEFFA=1\r\n# note\r\nexport B="two words"\r\nSET=new';

test.each([Buffer.from(text), Buffer.from(text, 'utf16le')])(
  'a .env fills in what is not set, however it was saved',
  (bytes) => {
    const env = { SET: 'old' };
    readDotEnv(folderWith({ '.env': bytes }), env);
    expect(env).toEqual({ A: '1', B: 'two words', SET: 'old' });
  },
);

test('a folder that cannot keep a run is refused by its cause', () => {
  expect(() => checkWritable(folderWith({ '.qa-agent': '' }))).toThrow(/cannot write to .*: a file has that name/);
});
