// A heal is in use as soon as its test has passed. Rejecting it puts back what it replaced.
import { create } from '@bufbuild/protobuf';
import { encode } from '@qa-agent/api';
import { Heals, reviewHeals } from '@qa-agent/platform/database';
import { type Heal, HealsSchema, MemoryKeySchema, type StepMemory } from '@qa-agent/proto';
import type { MemoryStore } from '@qa-agent/storage/memory';
import { noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Serve } from '../serve.ts';
import { rulingBy } from './ruling.ts';

const identityOf = ({ step, via, occurrence, onlyFor }: StepMemory): string =>
  JSON.stringify([step, via, occurrence, Object.entries(onlyFor).sort()]);

const overtaken = 'a run has changed this memory meanwhile; try again';

type Change = (entry: StepMemory, replaced: StepMemory) => StepMemory;

async function changeStep(store: MemoryStore, heal: Heal, change: Change): Promise<void> {
  const { test, skill, target, variant, healing } = heal;
  const replaced =
    healing?.replaced ?? refuse(409, 'an older version made this heal, and did not keep what it replaced');
  const key = create(MemoryKeySchema, { test: skill ? '' : test, skill, target, variant });
  const { memory, revision } = await store.load(key);
  if (!memory) return;
  // A healed entry can depend on other variables than the one that it replaced.
  const candidates = memory.steps.filter(
    (entry) => identityOf({ ...entry, onlyFor: replaced.onlyFor }) === identityOf(replaced),
  );
  const current = candidates.find((entry) => identityOf(entry) === identityOf(replaced)) ?? candidates.at(-1);
  if (!current) return;
  const steps = memory.steps.map((entry) => (entry === current ? change(entry, replaced) : entry));
  // Contracts that are borrowed from another target must not become this one's.
  const contracts = revision ? memory.contracts : [];
  if (!(await store.save({ ...memory, key, steps, contracts }, revision))) refuse(409, overtaken);
}

/** A preview build has a memory of its own, and promoting that build must not bring a rejected heal back. */
async function changeEverywhere(heals: Heals, heal: Heal, change: Change): Promise<void> {
  for (const store of await heals.memoriesOf(heal)) await changeStep(store, heal, change);
}

async function decide(heals: Heals, id: string, decision: string, ruling: string): Promise<Heal> {
  const row = await heals.get(id);
  if (!row) refuse(404, 'there is no such heal');
  const { heal } = row;
  if (decision === 'rejected') {
    if (row.superseded) refuse(409, 'this step has been healed again since; decide on the newer heal first');
    await changeEverywhere(heals, heal, (_, replaced) => ({ ...replaced, healRejected: true }));
    // They describe the healed path.
    if (!(await heals.dropContracts(heal))) refuse(409, overtaken);
  } else if (row.decision === 'rejected') {
    await changeEverywhere(heals, heal, (entry) => ({ ...entry, healRejected: false }));
  }
  await heals.decide(id, decision, ruling);
  return heal;
}

export function addHealRoutes(serve: Serve, parts: Parts): void {
  const { database } = parts;

  serve('GET heals', async ({ params: { project }, query }) => {
    const { rows, next } = await new Heals(database, project).list(query);
    return encode(HealsSchema, { heals: rows, next });
  });

  serve('PUT heals/{id}', async ({ params: { project, id }, body: fields }, context) => {
    const { step, skill, test } = await reviewHeals(database, project, (heals) =>
      decide(heals, id, fields.decision, rulingBy(context, fields)),
    );
    noteActivity(context, `${fields.decision} the heal of`, `${skill || test} › ${step}`);
  });
}
