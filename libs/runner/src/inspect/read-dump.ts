import { readFile, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Screen } from '@qa-agent/proto';
import { BadDump, largestDumpBytes, readPhoneScreen } from '@qa-agent/screen/phone';
import { BadInput } from '../bad-input.ts';

/** Reads a saved view tree of Android or iOS. */
export async function readDump(folder: string, file: string): Promise<Screen> {
  const path = resolve(folder, file);
  const refuse = (cause: string): BadInput => new BadInput(`${file}: ${cause}`);
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw refuse('it is neither a file nor the address of a page, such as http://localhost:3000/');
  if (found.size > largestDumpBytes) throw refuse(`a dump may be at most ${largestDumpBytes / 1024 / 1024} MB`);
  const bytes = await readFile(path).catch(({ code }) => Promise.reject(refuse(`it cannot be read (${code})`)));
  // PowerShell saves a command's output as UTF-16.
  const text = new TextDecoder(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8').decode(bytes);
  try {
    const { screen } = readPhoneScreen(text);
    if (screen.width <= 0 || screen.height <= 0) throw new BadDump('it has no view with a size');
    return screen;
  } catch (error) {
    throw error instanceof BadDump ? refuse(`not a usable dump of a phone's screen: ${error.message}`) : error;
  }
}
