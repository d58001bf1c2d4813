import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type RunResult, type ScreenRef, ScreenSchema } from '@qa-agent/proto';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import pLimit from 'p-limit';
import { toElementTable } from '../element-table.ts';
import { attemptsOf } from '../outcome.ts';
import { tableCallback } from '../page-contract.ts';
import { elementTablePath, elementTablesFolder } from '../run-folder.ts';

/** The trees that the timeline can show, each with the elements that were acted on in it. */
function targetsByTree(run: RunResult): Map<string, Set<number>> {
  const trees = new Map<string, Set<number>>();
  function add(screen: ScreenRef | undefined, target?: number): void {
    if (!screen?.treeKey) return;
    const targets = trees.get(screen.treeKey) ?? new Set<number>();
    if (target !== undefined) targets.add(target);
    trees.set(screen.treeKey, targets);
  }
  for (const step of run.tests.flatMap(attemptsOf).flatMap((test) => test.steps)) {
    for (const screen of [step.screen, step.check?.screen, step.healing?.miss?.screen]) add(screen);
    for (const action of step.actions) add(action.before, action.elementIndex);
  }
  return trees;
}

/** A page opened from disk cannot fetch, but it can load a script. So each table is one. */
export async function writeElementTables(run: RunResult, folder: string, artifacts: ArtifactStore): Promise<void> {
  const trees = targetsByTree(run);
  if (trees.size === 0) return;
  await mkdir(join(folder, elementTablesFolder), { recursive: true });
  await pLimit(8).map(trees, async ([key, targets]): Promise<void> => {
    const path = elementTablePath(key);
    if (!path) return;
    // A lost tree must not cost the whole report. The page says that its table is missing.
    const screen = await getMessage(artifacts, ScreenSchema, key).catch(() => undefined);
    if (!screen) return;
    const table = JSON.stringify(toElementTable(screen, targets));
    await writeFile(join(folder, path), `${tableCallback}(${JSON.stringify(key)},${table});\n`);
  });
}
