import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { exitCodes } from './exit.ts';

export function print(lines: string[]): number {
  process.stdout.write(`${stripVTControlCharacters(lines.join('\n'))}\n`);
  return exitCodes.ok;
}

export const printJson = (document: object): number => print([JSON.stringify({ version: 1, ...document }, null, 2)]);

export async function writeOut(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}
