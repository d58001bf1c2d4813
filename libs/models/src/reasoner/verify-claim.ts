import type { FactResult, Proof, VerifyClaimRequest } from '@qa-agent/proto';
import { showScreen } from '../prompts/index.ts';
import { audit, lookAgain } from './cross-examine.ts';
import type { Inquiry } from './inquiry.ts';
import { evidenceInWords, examine } from './proof.ts';

interface Tested {
  objection?: string;
  facts?: FactResult[];
  proof?: Proof;
}

export async function verifyClaim(inquiry: Inquiry, request: VerifyClaimRequest): Promise<Tested> {
  const { goal, claimsBroken, baseline, actions } = request;
  const shown = await showScreen(inquiry.artifacts, request.screen);
  const { facts, proof, objection } = await examine(inquiry.artifacts, request.facts, shown.screen, baseline);
  const earlier = request.finishedSteps.slice(-4);

  if (claimsBroken) {
    if (objection && facts.some(({ holds }) => !holds)) return { objection };
    const statement = `The app malfunctioned (an error, a control that does nothing, or saving something else than was entered) while the tester correctly tried to do this: ${goal}`;
    const second = await lookAgain(inquiry, statement, shown, [...earlier, ...actions]);
    return second?.yes
      ? { facts }
      : { objection: `A second look does not find the app broken${second ? `: ${second.why}` : '.'}` };
  }
  if (objection) return { objection };
  if (baseline && !proof.facts.some(({ fresh }) => fresh)) {
    return {
      objection:
        'All of these facts were already true before the first action, so they do not show that the goal was met.',
    };
  }
  const { yes, why } = await audit(
    inquiry,
    `The app is in the state to be expected after: ${goal}`,
    evidenceInWords(facts),
    earlier,
    actions,
  );
  return yes
    ? { facts, proof }
    : { objection: `These facts do not show that the goal is met (${why}): ${evidenceInWords(facts).join('; ')}` };
}
