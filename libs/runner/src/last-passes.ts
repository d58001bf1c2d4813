// Finds, for each test that did not pass, the latest run in which it did.
import { extname } from 'node:path';
import { type TestResult, Verdict } from '@qa-agent/proto';
import { attachLastPass } from '@qa-agent/report';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { digestOf, keyOf } from './ci/prune-runs.ts';
import { runsFolder } from './folders.ts';
import { readRun, runsIn } from './stored-run.ts';

/** Copies the screenshots too, so that a run's folder can be shared alone. An unreadable run is passed over. */
export async function addLastPasses(tests: TestResult[], folder: string, artifacts: ArtifactStore): Promise<void> {
  const wanting = new Set(tests.filter(({ verdict, steps }) => verdict !== Verdict.PASSED && steps.length > 0));
  for (const path of wanting.size > 0 ? (await runsIn(runsFolder(folder))).reverse() : []) {
    const passed = new Set(wanting.size > 0 ? (await digestOf(path))?.passed : []);
    const found = [...wanting].filter((test) => passed.has(keyOf(test)));
    const earlier = found.length > 0 ? await readRun(path).catch(() => undefined) : undefined;
    if (!earlier) continue;
    const passes = new Map(
      earlier.run.tests.filter(({ verdict }) => verdict === Verdict.PASSED).map((test) => [keyOf(test), test]),
    );
    for (const test of found) {
      wanting.delete(test);
      const pass = passes.get(keyOf(test));
      for (const lastPass of pass ? attachLastPass(test, pass, earlier.run.id) : []) {
        const key = lastPass.screen?.screenshotKey ?? '';
        const picture = key ? await earlier.artifacts.get(key).catch(() => undefined) : undefined;
        if (picture) await artifacts.put(picture, extname(key).slice(1));
        lastPass.screen = picture && lastPass.screen && { ...lastPass.screen, treeKey: '', surveyKey: '' };
      }
    }
  }
}
