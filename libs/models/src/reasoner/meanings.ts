// Whether the texts of a screen in another language mean what the test's own do.

import { type CompareMeaningsRequest, type Meaning, type Translation, Verdict } from '@qa-agent/proto';
import { sha256 } from '@qa-agent/text/digest';
import * as z from 'zod';
import { untrustedPages } from '../prompts/index.ts';
import type { Inquiry } from './inquiry.ts';

type Answer = Pick<Meaning, 'verdict' | 'why'>;

const task = `You check the translation of an app's screens for a UI test. Answer each numbered question by itself.
A PAIR has the original text of an element, and the text that the same element shows in the translation. Answer "yes" if a user would take them for the same thing: a loose, shorter or clumsy translation will do, and so will one that is left in the original language. Translators pick their own terms for an app's things, and may spell out what a label is about ("Name" as "Product name"). Answer "no" if the translation names another action or thing, says the opposite, or gives another number or name. Where the texts beside it are given, also answer "no" if one of those is clearly the better translation, as the two may have been exchanged. Names and times in the original may have been copied from the translation, and "[…]" stands for any date or time.
An ABSENCE has an original text that must not be on a screen, and the texts of the translated screen. Answer "yes" if it is absent, and "no" if one of the texts is its translation or holds that.
Answer "unsure" if you cannot tell.`;
const format = '{"answers":[{"number":1,"why":"a few words","answer":"yes" or "no" or "unsure"}]}';
const reply = z.object({
  answers: z.array(z.object({ number: z.number(), why: z.string(), answer: z.enum(['yes', 'no', 'unsure']) })),
});
const verdicts = { yes: Verdict.PASSED, no: Verdict.FAILED, unsure: Verdict.INCONCLUSIVE };

function pairOf({ role, text, shown, beside }: Pick<Translation, 'role' | 'text' | 'shown' | 'beside'>): string {
  const place = beside.length > 0 ? `, beside ${JSON.stringify(beside)}` : '';
  return `PAIR (${role}${place}): ${JSON.stringify(text)} and ${JSON.stringify(shown)}`;
}

export async function compareMeanings(
  inquiry: Inquiry,
  { sourceLocale, locale, pairs, absences }: CompareMeaningsRequest,
): Promise<{ pairs: Answer[]; absences: Answer[] }> {
  const ofPairs = pairs.map(pairOf);
  const ofAbsences = absences.map(
    ({ text, unread }) => `ABSENCE: ${JSON.stringify(text)} among ${JSON.stringify(unread)}`,
  );
  // A model that agrees to anything is found out by a pair that cannot be right.
  const decoy = pairOf({
    role: 'text',
    text: 'The parcel has left the depot by ferry',
    shown: pairs[0]?.shown ?? absences[0]?.unread[0] ?? '',
    beside: [],
  });
  const questions = [...new Set([...ofPairs, ...ofAbsences, decoy])].sort((a, b) => sha256(a).localeCompare(sha256(b)));
  const { answers } = await inquiry.ask({
    instructions: `${task} ${untrustedPages}\nReply with one JSON object: ${format}`,
    parts: [
      `The original is in ${sourceLocale}, and the translation in ${locale}.`,
      questions.map((question, at) => `${at + 1}. ${question}`).join('\n'),
    ],
    reply,
  });
  const answerTo = (question: string): Answer => {
    const [given, again] = answers.filter(({ number }) => questions[number - 1] === question);
    return given && !again
      ? { verdict: verdicts[given.answer], why: given.why }
      : { verdict: Verdict.INCONCLUSIVE, why: 'it gave no answer' };
  };
  if (answerTo(decoy).verdict !== Verdict.FAILED) inquiry.declareUnfit('it did not refuse a pair of unrelated texts');
  return { pairs: ofPairs.map(answerTo), absences: ofAbsences.map(answerTo) };
}
