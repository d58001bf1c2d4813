// Asks a model for a recording's goals and instructions. It chooses words and groups, and never what is done or checked.
import type { MessageInitShape } from '@bufbuild/protobuf';
import type { Model, Picture } from '@qa-agent/models';
import { listed, untrustedPages } from '@qa-agent/models/prompts';
import type { ProposePlanResponseSchema, RecordedEvent, WordingService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import { routePatternOf } from '@qa-agent/screen';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { isCheck, recordingLimits } from '@qa-agent/test-language/recording-plan';
import { display } from '@qa-agent/text/templates';
import * as z from 'zod';

const mostPictures = 6;

const instructions = `You turn a RECORDING of a person using an app into a test that a colleague can read.
Group its numbered actions into goals. A goal is one purpose, such as signing in or saving a job, in one short imperative
sentence. It must let someone reach the same result after the app's layout has changed, so name the things and the values
that matter exactly as recorded, and not the buttons. Give each action a short plain instruction too.
- Use every action once, in order. A goal's actions follow one another with no CHECK between them. Checks are in no goal.
- Write a secret exactly as it is given, such as \${secret.NAME}, in the goal that types it.
- Say only what was done. Write in the language of the app.
${untrustedPages}
Reply with JSON only:
{"name": "what the test is about, in 2 to 6 words", "goals": [{"goal": "…", "actions": [{"number": 1, "instruction": "…"}]}]}`;

const sentence = z.string().trim().min(1).max(recordingLimits.wording);
const proposal = z.object({
  name: z.string().trim().min(1).max(recordingLimits.name),
  goals: z.array(
    z.object({ goal: sentence, actions: z.array(z.object({ number: z.int(), instruction: sentence })).min(1) }),
  ),
});

function coversInOrder({ goals }: z.infer<typeof proposal>, events: RecordedEvent[]): boolean {
  const wanted = events.flatMap((event, position) => (isCheck(event) ? [] : position + 1));
  const groups = goals.map(({ actions }) => actions.map(({ number }) => number));
  const isUnbroken = (numbers: number[]): boolean => numbers.every((number, at) => number === (numbers[0] ?? 0) + at);
  return groups.flat().join() === wanted.join() && groups.every(isUnbroken);
}

function lineOf({ description, what, screen }: RecordedEvent, position: number): string {
  if (what.case !== 'acted') return `CHECK (not an action): ${description}`;
  const { route = '', appeared = [] } = what.value.effect ?? {};
  const outcome = [
    route && `went to ${display(route)}`,
    appeared.length > 0 && `showed ${JSON.stringify(appeared.map(display))}`,
  ];
  return [`${position + 1}. on ${routePatternOf(screen?.url ?? '')}: ${description}`, ...outcome.filter(Boolean)].join(
    '; ',
  );
}

/** Elements with no name need a picture most. After them, the first screen of each page. */
async function picturesOf(events: RecordedEvent[], artifacts: ArtifactStore): Promise<(string | Picture)[]> {
  const actions = [...events.entries()].filter(([, event]) => !isCheck(event) && event.screen?.screenshotKey);
  const nameless = actions.filter(([, { exact }]) => !exact);
  const arrivals = actions.filter(([, { screen }], at) => screen?.place !== actions[at - 1]?.[1].screen?.place);
  const chosen = [...new Set([...nameless, ...arrivals])].slice(0, mostPictures).sort(([a], [b]) => a - b);
  const parts: (string | Picture)[] = [];
  for (const [position, { screen, bounds }] of chosen) {
    const place = bounds ? `, whose element is at ${Math.round(bounds.x)},${Math.round(bounds.y)}` : '';
    parts.push(`The screen before action ${position + 1}${place}:`, {
      jpeg: await artifacts.get(screen?.screenshotKey ?? ''),
    });
  }
  return parts;
}

export function createWording({
  model,
  artifacts,
}: {
  model: Model;
  artifacts: ArtifactStore;
}): Service<typeof WordingService> {
  return {
    async proposePlan({ events }, { signal }): Promise<MessageInitShape<typeof ProposePlanResponseSchema>> {
      const parts = [...listed('RECORDING', events.map(lineOf)), ...(await picturesOf(events, artifacts))];
      const format = proposal.refine(
        (reply) => coversInOrder(reply, events),
        'the goals must use every action once, in order, and no goal may have a check between its actions',
      );
      const { reply, fault, calls } = await model.ask({ instructions, parts, reply: format }, signal);
      if (fault) return { fault, calls };
      const goals = reply.goals.map(({ goal, actions }) => ({ goal, events: actions.map(({ number }) => number - 1) }));
      const checks = events.flatMap((event, position) => (isCheck(event) ? [{ goal: '', events: [position] }] : []));
      const steps = [...goals, ...checks].sort((a, b) => (a.events[0] ?? 0) - (b.events[0] ?? 0));
      const wordings = reply.goals.flatMap(({ actions }) =>
        actions.map(({ number, instruction }) => [number - 1, instruction]),
      );
      return { plan: { name: reply.name, steps, wordings: Object.fromEntries(wordings) }, calls };
    },
  };
}
