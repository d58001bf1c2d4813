// Learns flows on old versions of real apps and runs them on the new, beside Playwright scripts. See docs/figures.md.
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { createWebDevices } from '@qa-agent/devices/web';
import pLimit from 'p-limit';
import { findBrowser } from '../harness/programs.ts';
import { type Trial, tryAgent, tryPlaywright } from '../real-apps/drift-trial.ts';
import { flows, idOf } from '../real-apps/flows.ts';
import type { AppName } from '../real-apps/launch.ts';
import { playwrightScripts } from '../real-apps/playwright-scripts.ts';
import { copyFlows } from '../real-apps/run-flow.ts';

const { values } = parseArgs({
  options: { only: { type: 'string', default: '' }, workers: { type: 'string', default: '2' } },
});
const trials: Trial[] = flows
  .filter((flow) => idOf(flow) in playwrightScripts && idOf(flow).includes(values.only))
  .map((flow) => ({ flow }));
if (trials.length === 0 || !(Number(values.workers) >= 1)) {
  console.error('usage: bench:drift [--only PART-OF-A-NAME] [--workers N]');
  process.exit(2);
}

// Exiting, unlike dying of the signal, stops the apps.
process.once('SIGTERM', () => process.exit(1));

const env = process.env.QA_AGENT_MODEL ? process.env : undefined;
const folder = copyFlows();
const devices = createWebDevices({ programs: {} });
const browser = await chromium.launch({ executablePath: findBrowser() });
console.log(`Memory and evidence are kept in ${folder}`);

async function tryBoth(name: AppName): Promise<void> {
  const own = trials.filter(({ flow }) => flow.app === name);
  await tryAgent(name, own, { folder, devices, env });
  await tryPlaywright(name, own, browser);
}
await pLimit(Number(values.workers))
  .map(new Set(trials.map(({ flow }) => flow.app)), tryBoth)
  .finally(() => Promise.all([devices.close(), browser.close()]));

const sum = (count: (trial: Trial) => number | boolean | undefined): number =>
  trials.reduce((total, trial) => total + Number(count(trial) ?? 0), 0);
const share = (part: number, whole = trials.length): string =>
  `${part} of ${whole} (${Math.round((100 * part) / (whole || 1))}%)`;
const rowOf = ({ flow, learned, alone, withModel, script }: Trial): [string, object] => [
  idOf(flow),
  {
    replayed: `${alone?.replayed ?? 0}/${learned?.actions ?? 0}`,
    'no model': alone?.survived,
    ...(env && { 'with model': (withModel ?? alone)?.survived }),
    Playwright: script?.survived,
  },
];
console.table(Object.fromEntries(trials.map(rowOf)));

const sound = sum(({ learned, script }) => learned && script?.onOld);
const [ours, theirs] = [sum(({ alone }) => alone?.survived), sum(({ script }) => script?.survived)];
const attempts = trials.flatMap(({ alone, withModel }) => [alone ?? [], withModel ?? []].flat());
const wrongActions = attempts.flatMap((attempt) => attempt.wrongActions).length;
const wrongPasses = attempts.filter(({ wrongPass }) => wrongPass).length;
const [replayed, actions] = [sum(({ alone }) => alone?.replayed), sum(({ learned }) => learned?.actions)];
const healed = sum(({ alone, withModel }) => (withModel ?? alone)?.survived);
const calls = sum(({ withModel }) => withModel?.modelCalls);
console.log(`Pass on the old versions, both ways: ${share(sound)}
Actions replayed with no model: ${share(replayed, actions)}
Survive with no model: ${share(ours)}
Survive with the model: ${env ? `${share(healed)}, in ${calls} calls` : 'not run; set QA_AGENT_MODEL'}
Survive as Playwright scripts: ${share(theirs)}, with ${sum(({ script }) => script?.wrongPass)} wrong passes
Signs of an action on a wrong element: ${wrongActions}
Wrong passes: ${wrongPasses}`);
process.exitCode = sound === trials.length && wrongActions + wrongPasses === 0 && ours >= theirs ? 0 : 1;
