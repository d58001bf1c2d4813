// Has a model confirm what was only aligned: after the test where a guard could stand in meanwhile, and else before the action.
import { create, type MessageInitShape } from '@bufbuild/protobuf';
import {
  type ActionRecord,
  type LanguageNotes,
  MissReason,
  type PerformRequestSchema,
  type PerformResponse,
  PerformResponseSchema,
  type Translation,
  TranslationWay,
  Verdict,
} from '@qa-agent/proto';
import type { Task, TestRun } from '../test-run.ts';
import { otherMeaningInWords } from '../verdict/meanings.ts';

type Request = MessageInitShape<typeof PerformRequestSchema>;

const mostRounds = 30;
const ways: Partial<Record<Verdict, TranslationWay>> = {
  [Verdict.PASSED]: TranslationWay.BY_MODEL,
  [Verdict.FAILED]: TranslationWay.MEANS_OTHERWISE,
};

/** `send` gets what has been done so far too. */
export async function actConfirming<Sent extends { performed: PerformResponse }>(
  { run, scope, step, result }: Task,
  first: Request,
  send: (request: Request, done: ActionRecord[]) => Promise<Sent>,
): Promise<Sent> {
  const { meanings } = run;
  const records: ActionRecord[] = [];
  for (let [request, round] = [first, 1]; ; round++) {
    const sent = await send(request, records);
    records.push(...sent.performed.records);
    const { miss } = sent.performed;
    if (!miss?.unconfirmed.length) return round === 1 ? sent : { ...sent, performed: { ...sent.performed, records } };

    result.modelCalls.push(...(await meanings.ask(run.activities, run.input.test.target, miss.unconfirmed)));
    const judged = (verdict: Verdict): Translation[] =>
      miss.unconfirmed.filter((one) => meanings.answerTo(one).verdict === verdict);
    const [wanted] = miss.unconfirmed as [Translation];
    const wrong = judged(Verdict.FAILED).find(({ isGuess, batchId }) => !isGuess && batchId === request.batchId);
    const answers = judged(Verdict.PASSED).map((one) => ({ ...one, way: TranslationWay.BY_MODEL }));
    if (wrong || round === mostRounds || !answers.some(({ text }) => text === wanted.text)) {
      const { why } = meanings.answerTo(wrong ?? wanted);
      const ending = wrong
        ? { reason: MissReason.MISLABELLED, message: otherMeaningInWords(wrong) }
        : { message: `${miss.message}: ${why}` };
      return {
        ...sent,
        performed: create(PerformResponseSchema, { records, miss: { ...miss, ...ending, unconfirmed: [] } }),
      };
    }
    const { batchId } = run.batch(scope, step.timeoutMs);
    request = { ...request, batchId, answers, actions: request.actions?.slice(miss.position) } as Request;
  }
}

/** Adds the lease's notes to the steps that they are about. */
export async function confirmNotes(run: TestRun, { learned, translations, absences }: LanguageNotes): Promise<void> {
  const { meanings } = run;
  run.surveyed = learned ?? run.surveyed;
  const asker = run.stepOf(translations.find(({ way }) => way === TranslationWay.BY_ALIGNMENT) ?? absences[0]);
  const calls = await meanings.ask(run.activities, run.input.test.target, translations, absences);
  asker?.result.modelCalls.push(...calls);
  for (const one of translations) {
    const { result, evidence } = run.stepOf(one) ?? {};
    if (!result || !evidence || result.translations.some(({ text, shown }) => text === one.text && shown === one.shown))
      continue;
    evidence.isReadBack ||= one.way !== TranslationWay.LEFT_UNTRANSLATED;
    const answer = one.way === TranslationWay.BY_ALIGNMENT ? meanings.answerTo(one) : undefined;
    if (answer) evidence.meanings = [...(evidence.meanings ?? []), { ...answer, pair: one }];
    result.translations.push({
      ...one,
      way: (answer && ways[answer.verdict]) ?? one.way,
      batchId: '',
      beside: [],
      wording: undefined,
    });
  }
  for (const one of absences) {
    const { evidence } = run.stepOf(one) ?? {};
    const meaning = { ...meanings.answerTo(one), absent: one.text, unread: one.unread };
    if (evidence) evidence.meanings = [...(evidence.meanings ?? []), meaning];
  }
}
