// A heal is in use as soon as its test has passed. Rejecting it puts back what it replaced.
import { create, type JsonObject } from '@bufbuild/protobuf';
import { type OpenAPIHono, z } from '@hono/zod-openapi';
import { createDatabaseMemory, dropContracts, type Queries } from '@qa-agent/platform/database';
import { type Heal, HealSchema, HealsSchema, MemoryKeySchema, type StepMemory } from '@qa-agent/proto';
import { answers, jsonBody, needs, noteActivity, refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import { addReadRoute, offset, pageOf, pageSize, stored } from './read-route.ts';
import { note, ofItem, rulingBy } from './ruling.ts';

const identityOf = ({ step, via, occurrence, onlyFor }: StepMemory): string =>
  JSON.stringify([step, via, occurrence, Object.entries(onlyFor).sort()]);

const overtaken = 'a run has changed this memory meanwhile; try again';

type Change = (entry: StepMemory, replaced: StepMemory) => StepMemory;

async function changeStep(queries: Queries, project: string, heal: Heal, change: Change): Promise<void> {
  const { test, skill, target, variant, healing } = heal;
  const replaced =
    healing?.replaced ?? refuse(409, 'an older version made this heal, and did not keep what it replaced');
  const store = createDatabaseMemory(queries, project);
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
async function changeEverywhere(queries: Queries, project: string, heal: Heal, change: Change): Promise<void> {
  const previews = await queries.query<{ scope: string }>(
    `select project as scope from memories
     where starts_with(project, $1 || '@') and (test, skill, variant, target) = ($2, $3, $4, $5)`,
    ...[project, heal.skill ? '' : heal.test, heal.skill, heal.variant, heal.target],
  );
  for (const scope of [project, ...previews.map(({ scope }) => scope)]) await changeStep(queries, scope, heal, change);
}

async function decide(queries: Queries, project: string, id: string, decision: string, ruling: string): Promise<Heal> {
  const [row] = await queries.query<{ heal: JsonObject; decision: string; superseded: boolean }>(
    `select heal, decision, exists (select from heals as later where later.project = $1
       and later.step_key = heals.step_key and later.at > heals.at and later.decision <> 'rejected') as superseded
     from heals where project = $1 and id = $2`,
    ...[project, id],
  );
  if (!row) refuse(404, 'there is no such heal');
  const heal = stored(HealSchema, row.heal);
  if (decision === 'rejected') {
    if (row.superseded) refuse(409, 'this step has been healed again since; decide on the newer heal first');
    await changeEverywhere(queries, project, heal, (_, replaced) => ({ ...replaced, healRejected: true }));
    // They describe the healed path.
    if (!(await dropContracts(queries, project, { ...heal, step: heal.healing?.replaced?.step ?? heal.step })))
      refuse(409, overtaken);
  } else if (row.decision === 'rejected') {
    await changeEverywhere(queries, project, heal, (entry) => ({ ...entry, healRejected: false }));
  }
  await queries.query(
    'update heals set decision = $3, ruling = $4, ruled_at = now() where project = $1 and id = $2',
    project,
    id,
    decision,
    ruling,
  );
  return heal;
}

export function addHealRoutes(app: OpenAPIHono, parts: Parts): void {
  const { access, database } = parts;

  addReadRoute(app, parts, {
    path: 'heals',
    summary: 'List healed steps, newest first',
    query: z.object({ decision: z.enum(['open', 'accepted', 'rejected']).default('open'), before: offset }),
    answer: HealsSchema,
    async read(project, { decision, before }) {
      const found = await database.query<{ heal: JsonObject; ruling: JsonObject | null }>(
        `select heal, ruling from heals where project = $1 and decision = $2
         order by at desc, id offset $3 limit ${pageSize + 1}`,
        ...[project, decision, before],
      );
      const { rows, next } = pageOf(found, () => before + pageSize);
      return { heals: rows.map(({ heal, ruling }) => stored(HealSchema, { ...heal, ruling })), next };
    },
  });

  app.openapi(
    {
      method: 'put',
      path: '/v1/projects/{project}/heals/{id}',
      summary: 'Accept or reject a heal',
      ...needs(access, 'author'),
      request: { params: ofItem, body: jsonBody(z.strictObject({ decision: z.enum(['accepted', 'rejected']), note })) },
      responses: answers('Done.', undefined, 204),
    },
    async (context) => {
      const [{ project, id }, fields] = [context.req.valid('param'), context.req.valid('json')];
      const { step, skill, test } = await database.exclusively(`heals/${project}`, (queries) =>
        decide(queries, project, id, fields.decision, rulingBy(context, fields)),
      );
      noteActivity(context, `${fields.decision} the heal of`, `${skill || test} › ${step}`);
      return context.body(null, 204);
    },
  );
}
