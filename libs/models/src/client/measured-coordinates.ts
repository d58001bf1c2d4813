// The families that `doctor` has measured, a line for each model. They lie beside memory, which is committed.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { COORDINATE_FAMILIES, type CoordinateFamily } from './coordinate-families.ts';

export const measuredFile = '.qa-agent/memory/coordinates.txt';

/** By the model's name. */
export type Measured = ReadonlyMap<string, CoordinateFamily>;

export function readMeasured(folder: string): Measured {
  const path = join(folder, measuredFile);
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  const measured = new Map<string, CoordinateFamily>();
  for (const [at, line] of lines.entries()) {
    const [, model, name] = /^(.+): +(\S+)$/.exec(line.trim()) ?? [];
    const family = COORDINATE_FAMILIES.find((known) => known === name);
    if (model && family) measured.set(model, family);
    else if (line.trim())
      throw new Error(`line ${at + 1} of ${measuredFile} is not "MODEL: FAMILY": delete it, and run qa-agent doctor`);
  }
  return measured;
}

export function keepMeasured(folder: string, model: string, family: CoordinateFamily): void {
  const path = join(folder, measuredFile);
  const lines = [...new Map(readMeasured(folder)).set(model, family)].map((entry) => `${entry.join(': ')}\n`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, lines.sort().join(''));
}
