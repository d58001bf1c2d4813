import { create } from '@bufbuild/protobuf';
import {
  type EarlierScreen,
  type Fact,
  type FactResult,
  type JudgeRequest,
  type Proof,
  RegionSchema,
  type ScreenRef,
  ScreenSchema,
  Verdict,
} from '@qa-agent/proto';
import {
  factInWords,
  listsInWords,
  pictureOf,
  readingTable,
  regionOf,
  routeOf,
  type Trial,
  tryToBreak,
  verifyFact,
  weakenings,
} from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import * as z from 'zod';
import {
  factFormat,
  factGuide,
  glanceAt,
  listed,
  orEmpty,
  relationFormat,
  relationGuide,
  relationToFact,
  type ShownScreen,
  showScreen,
  toFact,
  untrustedPages,
} from '../prompts/index.ts';
import { auditCheck, lookAgain } from './cross-examine.ts';
import type { Inquiry } from './inquiry.ts';
import { evidenceInWords, examine } from './proof.ts';

interface Judged {
  verdict: Verdict;
  reasoning: string;
  facts?: FactResult[];
  proof?: Proof;
}

const mostTries = 4;
const mostEarlierShown = 3;
const untried: Trial = { unbreakable: [], unnoticed: [], pinned: [] };

const reply = z.object({
  reasoning: z.string(),
  lookBack: orEmpty(z.array(z.int()), []),
  holds: z.boolean(),
  facts: z.array(factFormat).default([]),
  relations: z.array(relationFormat).default([]),
  beyondFacts: z.enum(['content', 'looks']).nullable().default(null),
  region: orEmpty(z.int(), 0),
});

const instructions = `You check a STATEMENT against a screen of an app. It holds only if all of it is true, in the place that it names. ${untrustedPages}

Reply with one JSON object: {"reasoning":"one sentence on the screen","lookBack":[],"holds":true or false,"facts":[],"relations":[],"beyondFacts":null,"region":0}
If it refers to something on an earlier screen that you have not been shown ("than before", "as the list said"), give "lookBack" with numbers from EARLIER SCREENS, and "holds":false; you are asked again.
If it holds, "facts" and "relations" prove it. Later runs check these alone, on other data: they must fail whenever the statement is false, and hold whenever it is true. So state the thing itself and no side effect of it, and spell out no name or number that neither the statement nor the steps give.
Only for what neither can say, give those that you can and set "beyondFacts" to "looks" (colour, layout, pictures) or "content" (such as "no error of any kind"), and "region" to the [number] of the element that holds all that matters, or 0 for the whole screen. That costs a model call at any change.

${factGuide}

${relationGuide}`;

const listsPart = ({ screen }: Pick<ShownScreen, 'screen'>, title: string): string[] => {
  const lists = listsInWords(screen);
  return lists.length > 0 ? [[title, ...lists].join('\n')] : [];
};

/** Screens are numbered from the latest, which is 1. */
async function showEarlier({ artifacts }: Inquiry, earlier: EarlierScreen[], number: number): Promise<string[]> {
  const screen = await getMessage(artifacts, ScreenSchema, earlier.at(-number)?.screen?.treeKey ?? '');
  return [
    `EARLIER SCREEN ${number}\n${readingTable(screen)}`,
    ...listsPart({ screen }, `LISTS ON EARLIER SCREEN ${number}`),
  ];
}

function offerEarlier(earlier: EarlierScreen[]): string[] {
  const offers = earlier.map(
    ({ step, screen }, at) =>
      `${earlier.length - at}: ${routeOf(screen?.url ?? '').slice(0, 60)} before ${JSON.stringify(step.slice(0, 80))}`,
  );
  return listed('EARLIER SCREENS', offers);
}

/** What ties the proof to what the model saw, or an objection. */
async function likenessOf(
  { artifacts }: Inquiry,
  { screen }: ShownScreen,
  ref: ScreenRef | undefined,
  { beyondFacts, region: root }: z.infer<typeof reply>,
  facts: Fact[],
): Promise<Pick<Proof, 'sameContent' | 'sameLooks' | 'region'> | string> {
  if (root && !screen.elements[root]) return `There is no element [${root}] for "region".`;
  const witnesses = facts.flatMap((fact) => verifyFact(screen, fact).witnesses);
  const region = regionOf(screen, root, witnesses);
  const sameContent = ref?.fingerprint ?? '';
  if (beyondFacts === 'content') return { sameContent, sameLooks: '', region };
  // With no screenshot there are no looks to compare, and this key matches none.
  if (!ref?.screenshotKey) return { sameContent, sameLooks: 'unseen' };
  const picture = await pictureOf(await artifacts.get(ref.screenshotKey), screen, root);
  if (!picture) return `The element [${root}] is not on the screenshot, so its looks cannot be judged.`;
  return { sameContent, sameLooks: ref.screenshotKey, region: create(RegionSchema, { ...region, picture }) };
}

/** Why facts that hold are not worth keeping, if they are not. */
async function objectionTo(
  inquiry: Inquiry,
  { sentence, finishedSteps, isKept, replaces }: JudgeRequest,
  { screen }: ShownScreen,
  results: FactResult[],
): Promise<string | undefined> {
  const facts = results.flatMap(({ fact }) => fact ?? []);
  const lost = weakenings(replaces, facts);
  if (lost.length > 0)
    return `These facts check less than the earlier ones did. Keep the meaning of: ${lost.join('; ')}`;
  const trial = isKept ? tryToBreak(screen, facts, sentence) : untried;
  if (trial.unbreakable.length > 0)
    return `No change to this screen's values makes this false, so it proves nothing: ${trial.unbreakable.map(factInWords).join('; ')}`;
  return auditCheck(inquiry, sentence, evidenceInWords(results), finishedSteps, trial);
}

export async function judge(inquiry: Inquiry, request: JudgeRequest): Promise<Judged> {
  const { sentence, screen: ref, baseline, finishedSteps, earlier, replaces } = request;
  const shown = await showScreen(inquiry.artifacts, ref);
  let seen = await glanceAt(shown);
  const lists = listsPart(shown, 'LISTS');
  const recalled = new Map<number, string[]>();
  const feedback: string[] = [];
  const inconclusive = (reasoning: string): Judged => ({ verdict: Verdict.INCONCLUSIVE, reasoning });

  while (feedback.length < mostTries) {
    const past = [...recalled.values()].flat();
    const parts = [
      ...listed('STEPS SO FAR', finishedSteps),
      ...offerEarlier(earlier),
      ...listed('STATEMENT', [sentence]),
      ...listed('WHAT PROVED IT BEFORE THE APP CHANGED', replaces.map(factInWords)),
      ...listed('FEEDBACK ON YOUR EARLIER REPLIES', feedback),
      ...past,
      ...seen,
      ...lists,
    ];
    const answer = await inquiry.ask({ instructions, parts, reply });
    const { reasoning, holds, beyondFacts, lookBack, relations } = answer;
    const wanted = lookBack.filter((number) => number > 0 && number <= earlier.length && !recalled.has(number));
    if (wanted.length > 0 && recalled.size < mostEarlierShown) {
      for (const number of wanted.slice(0, mostEarlierShown - recalled.size))
        recalled.set(number, await showEarlier(inquiry, earlier, number));
      continue;
    }
    const withPast = { ...shown, parts: [...past, ...shown.parts] };
    if (!holds) {
      const second = await lookAgain(inquiry, sentence, withPast, finishedSteps);
      // The small picture may have hidden what the second look saw.
      if (second?.yes && seen !== shown.parts) {
        seen = shown.parts;
        continue;
      }
      return second?.yes === false
        ? { verdict: Verdict.FAILED, reasoning }
        : inconclusive(`two looks at the screen disagree; the first said: ${reasoning}`);
    }
    const steps = earlier.map(({ step }) => step);
    const claimed = [...answer.facts.map(toFact), ...relations.map((relation) => relationToFact(relation, steps))];
    const { facts, proof, objection } = await examine(inquiry.artifacts, claimed, shown.screen, baseline, earlier);
    const likeness = beyondFacts && !objection ? await likenessOf(inquiry, shown, ref, answer, proof.facts) : undefined;
    if (typeof likeness === 'object') {
      const second = await lookAgain(inquiry, sentence, withPast, finishedSteps);
      if (!second?.yes) return inconclusive(`two looks at the screen disagree; the first said: ${reasoning}`);
      return { verdict: Verdict.PASSED, reasoning, facts, proof: { ...proof, ...likeness } };
    }
    const fault = objection ?? likeness ?? (await objectionTo(inquiry, request, shown, facts));
    if (!fault) return { verdict: Verdict.PASSED, reasoning, facts, proof };
    feedback.push(fault);
  }
  return inconclusive(`the model says that it holds, but could not prove it. ${feedback.at(-1)}`);
}
