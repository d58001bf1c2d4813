import { create, equals } from '@bufbuild/protobuf';
import {
  GroundKind,
  GroundSchema,
  Phase,
  type StepContract,
  StepContractSchema,
  TestContractsSchema,
} from '@qa-agent/proto';
import { phrasebookAfter } from '../language/phrasebook.ts';
import type { TestRun } from '../test-run.ts';
import { agreesWith, hashOfContract } from '../variants/inherit.ts';
import { pairingOf } from '../verdict/writes.ts';
import { changesIn } from './changes.ts';
import { learnStep } from './learn.ts';
import { prefixOf, scriptOf } from './place.ts';
import { isSamePlace } from './recall.ts';

const mostNeedlessFiles = 50;

/** An edited test may need what it did without before. */
export function needlessFilesOf({ recalled: { contracts }, input }: TestRun): string[] {
  return contracts?.needlessFiles?.length && contracts.script === scriptOf(input.test) ? contracts.needlessFiles : [];
}

/** For a run that has passed. Notes its contracts in the test's memory, and on its steps what `--accept` changed. */
export function keepContracts(run: TestRun): void {
  const { test, accept = false } = run.input;
  const { contracts, isBorrowed, inherited = [], untried = [] } = run.recalled;
  const earlier = isBorrowed ? [] : (contracts?.steps.filter((step) => !untried.includes(step)) ?? []);
  const script = run.steps.map(({ place }) => place.step).join('\n');
  const actions = run.evidence.steps.flatMap((step) => step.actions);
  const lost = actions.flatMap((action) =>
    pairingOf(action).pairs.flatMap(({ usual, sent }) => (sent ? [] : usual.operation)),
  );
  const all = run.steps.flatMap(({ evidence, place, variables, result, isAdopted, skipped }) => {
    if (evidence.phase === Phase.TEARDOWN) return [];
    // The skill's steps did not run, so what is known of them stays.
    if (isAdopted) return earlier.filter(({ step }) => step.startsWith(prefixOf(place)));
    const isKept = (step: StepContract): boolean =>
      skipped?.some((one) => isSamePlace(step, one) || step.step.startsWith(prefixOf(one))) ?? false;
    if (skipped) return earlier.filter(isKept);
    const known = earlier.find((step) => isSamePlace(step, place));
    const old = accept || known?.after === place.after ? known : undefined;
    const learned = learnStep({ evidence, place, variables, old, accept, script, lost, actions });
    for (const text of accept && learned ? changesIn(old, learned) : [])
      result.grounds.push(create(GroundSchema, { kind: GroundKind.ACCEPTED, text }));
    if (!learned) return [];
    const base = inherited.find((step) => isSamePlace(step, place));
    const isShared =
      base &&
      (equals(StepContractSchema, base, learned) || (!known && agreesWith(base, learned, evidence, test.target)));
    return isShared ? base : learned;
  });
  const steps = all.filter((step) => !inherited.includes(step));
  const shared = all.filter((step) => inherited.includes(step)).map(hashOfContract);
  const notebook = run.notebooks.get('');
  const phrasebook = phrasebookAfter({
    ...run.phrasebooks,
    surveyed: run.surveyed,
    confirmed: run.meanings.confirmed,
    isWhole: !run.steps.some(({ isAdopted, skipped }) => isAdopted || skipped),
  });
  const longPolls = [...new Set([...(contracts?.longPolls ?? []), ...run.longPolls])].sort();
  const needlessFiles = [...new Set([...needlessFilesOf(run), ...run.stoppedFiles])].slice(0, mostNeedlessFiles).sort();
  const file = test.location?.file;
  const rows = test.row ? [test.row.id] : [];
  notebook?.noteContracts(
    create(TestContractsSchema, {
      file,
      script: scriptOf(test),
      steps,
      longPolls,
      needlessFiles,
      rows,
      shared,
      phrasebook,
    }),
  );
}
