// What takes reading: the cause where the evidence leaves doubt, and answers to questions.
import type { Model, Picture } from '@qa-agent/models';
import { listed, showScreen, untrustedPages } from '@qa-agent/models/prompts';
import type { ModelCall, ModelFault, ScreenRef } from '@qa-agent/proto';
import * as z from 'zod';
import type { Attempt } from './attempt.ts';
import type { Dossier } from './dossier.ts';
import { evidenceIn } from './evidence.ts';
import { causes, type Sorting } from './sort.ts';

export interface Exchange {
  question: string;
  answer: string;
}

export interface Answer {
  answer: string;
  /** The pieces of evidence that it rests on. */
  cited: string[];
}

type Asked<Value> = { value?: Value; fault?: ModelFault; calls: ModelCall[] };

const mostFailures = 20;
const mostPassedNamed = 100;
const mostWithScreens = 3;
const mostExchanges = 6;

const sortingInstructions = `You TRIAGE a UI test that did not pass. From the evidence and the screens, choose its one cause. ${untrustedPages}

- app-bug: the app does something that its makers cannot have meant, such as an error, garbled text, or lost or wrong data.
- outdated-test: the app works and was changed on purpose, or the test asks for something that was never so. The test needs an edit.
- agent-error: the app works and the test is right, but the model that carried out or judged a step went wrong.
- environment: something around the app is amiss, such as an outage, maintenance, a proxy, credentials, an ended session or missing test data.
- flake: nothing has changed, and the outcome depends on timing or chance. Only if the evidence shows the same steps both passing and failing.

Reply with one JSON object: {"reasoning":"one or two sentences that name the evidence","cause":"…","sure":true or false}`;

const answerInstructions = `You answer a QUESTION about a run of UI tests, from the numbered evidence and the screens alone. If they do not hold the answer, say so, and say what would. ${untrustedPages}

Reply with one JSON object: {"answer":"a few plain sentences","evidence":[the numbers of the pieces that it rests on]}`;

async function screenParts(
  title: string,
  attempt: Attempt | undefined,
  ref: ScreenRef | undefined,
): Promise<(string | Picture)[]> {
  const shown = attempt && ref && (await showScreen(attempt.artifacts, ref).catch(() => undefined));
  return shown ? [title, ...shown.parts] : [];
}

/** The local sorting is not shown, so that the model does not lean on it. */
export async function secondOpinion(model: Model, dossier: Dossier, signal: AbortSignal): Promise<Asked<Sorting>> {
  const { failure, step, lastPass, screenThen } = dossier;
  const parts = [
    ...listed('THE TEST', [
      failure.test.name,
      ...failure.test.steps.slice(0, 40).map(({ text }) => text.slice(0, 300)),
    ]),
    ...listed(
      'EVIDENCE',
      evidenceIn(dossier).map(({ text }) => text),
    ),
    ...(await screenParts('WHEN THE STEP LAST PASSED', lastPass, screenThen)),
    ...(await screenParts('NOW', failure, step?.screen)),
  ];
  const format = z.object({ reasoning: z.string().min(1), cause: z.enum(causes), sure: z.boolean() });
  const { reply, fault, calls } = await model.ask({ instructions: sortingInstructions, parts, reply: format }, signal);
  const value =
    reply &&
    ({
      cause: reply.cause,
      confidence: reply.sure ? 'likely' : 'unsure',
      why: reply.reasoning.slice(0, 1000),
    } as const);
  return { value, fault, calls };
}

function passedInWords(titles: string[]): string {
  const named = titles.slice(0, mostPassedNamed).map((title) => JSON.stringify(title.slice(0, 120)));
  return `These tests passed: ${named.join(', ')}${titles.length > named.length ? ', and more' : ''}.`;
}

export async function answerQuestion(
  model: Model,
  question: string,
  context: { failures: (Sorting & { dossier: Dossier })[]; summary: string; passed?: string[]; earlier: Exchange[] },
  signal: AbortSignal,
): Promise<Asked<Answer>> {
  const failures = context.failures.slice(0, mostFailures);
  const leftOut = context.failures.length - failures.length;
  const pieces = [
    `${context.summary}${leftOut > 0 ? ` The last ${leftOut} failures are left out here.` : ''}`,
    ...failures.flatMap(({ dossier, cause, confidence, why }) =>
      [`Sorted as ${cause} (${confidence}): ${why}`, ...evidenceIn(dossier).map(({ text }) => text)].map(
        (text) => `${dossier.failure.test.name}: ${text}`,
      ),
    ),
    ...(context.passed?.length ? [passedInWords(context.passed)] : []),
  ];
  const screens = failures
    .slice(0, mostWithScreens)
    .map(({ dossier: { failure, step } }) =>
      screenParts(`WHERE ${JSON.stringify(failure.test.name)} ENDED`, failure, step?.screen),
    );
  const parts = [
    ...listed(
      'EVIDENCE',
      pieces.map((text, at) => `${at + 1}. ${text}`),
    ),
    ...(await Promise.all(screens)).flat(),
    ...listed(
      'EARLIER QUESTIONS',
      context.earlier
        .slice(-mostExchanges)
        .map((one) => `${JSON.stringify(one.question)} was answered ${JSON.stringify(one.answer)}`),
    ),
    ...listed('QUESTION', [question]),
  ];
  const format = z.object({ answer: z.string().min(1), evidence: z.array(z.number().int().min(1).max(pieces.length)) });
  const { reply, fault, calls } = await model.ask({ instructions: answerInstructions, parts, reply: format }, signal);
  const cited = [...new Set(reply?.evidence)].flatMap((number) => pieces[number - 1] ?? []);
  return { value: reply && { answer: reply.answer, cited }, fault, calls };
}
