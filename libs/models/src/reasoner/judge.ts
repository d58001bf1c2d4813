import { type FactResult, type JudgeRequest, type Proof, Verdict } from '@qa-agent/proto';
import * as z from 'zod';
import { factFormat, factGuide, listed, showScreen, toFact, untrustedPages } from '../prompts/index.ts';
import { audit, lookAgain } from './cross-examine.ts';
import type { Inquiry } from './inquiry.ts';
import { evidenceInWords, examine } from './proof.ts';

interface Judged {
  verdict: Verdict;
  reasoning: string;
  facts?: FactResult[];
  proof?: Proof;
}

const mostTries = 3;

const reply = z.object({
  reasoning: z.string(),
  holds: z.boolean(),
  facts: z.array(factFormat).default([]),
  beyondFacts: z.enum(['content', 'looks']).nullable().default(null),
});

const instructions = `You check a STATEMENT against a screen of an app. It holds only if all of it is true, in the place that it names. ${untrustedPages}

Reply with one JSON object: {"reasoning":"one sentence on what the screen shows","holds":true or false,"facts":[],"beyondFacts":null}
If it holds, "facts" prove it. If facts cannot cover it all, give those that you can, and set "beyondFacts" to "content" (order, arithmetic, "nothing else", "no error") or "looks" (colour, layout, pictures).

${factGuide}`;

export async function judge(
  inquiry: Inquiry,
  { sentence, screen: ref, baseline, finishedSteps }: JudgeRequest,
): Promise<Judged> {
  const shown = await showScreen(inquiry.artifacts, ref);
  const feedback: string[] = [];
  const inconclusive = (reasoning: string): Judged => ({ verdict: Verdict.INCONCLUSIVE, reasoning });

  while (feedback.length < mostTries) {
    const parts = [
      ...listed('STEPS SO FAR', finishedSteps),
      ...listed('STATEMENT', [sentence]),
      ...listed('FEEDBACK ON YOUR EARLIER REPLIES', feedback),
      ...shown.parts,
    ];
    const { reasoning, holds, beyondFacts, facts: claimed } = await inquiry.ask({ instructions, parts, reply });
    if (!holds) {
      const second = await lookAgain(inquiry, sentence, shown, finishedSteps);
      return second?.yes === false
        ? { verdict: Verdict.FAILED, reasoning }
        : inconclusive(`two looks at the screen disagree; the first said: ${reasoning}`);
    }
    const { facts, proof, objection } = await examine(inquiry.artifacts, claimed.map(toFact), shown.screen, baseline);
    if (objection) {
      feedback.push(objection);
    } else if (beyondFacts) {
      const second = await lookAgain(inquiry, sentence, shown, finishedSteps);
      if (!second?.yes) return inconclusive(`two looks at the screen disagree; the first said: ${reasoning}`);
      // With no screenshot there are no looks to compare, and this key matches none.
      Object.assign(proof, {
        sameContent: ref?.fingerprint,
        sameLooks: beyondFacts === 'looks' ? ref?.screenshotKey || 'unseen' : '',
      });
      return { verdict: Verdict.PASSED, reasoning, facts, proof };
    } else {
      const { yes, why } = await audit(inquiry, sentence, evidenceInWords(facts), finishedSteps);
      if (yes) return { verdict: Verdict.PASSED, reasoning, facts, proof };
      feedback.push(`These facts do not cover the statement (${why}): ${evidenceInWords(facts).join('; ')}`);
    }
  }
  return inconclusive(`the model says that it holds, but could not prove it. ${feedback.at(-1)}`);
}
