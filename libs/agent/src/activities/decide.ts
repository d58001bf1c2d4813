// One decision of the model's loop: observe, plan, and test whatever the planner says before anything comes of it.

import {
  type Candidate,
  type ModelCall,
  type PlanResponse,
  PlanStatus,
  type Screen,
  type ScreenRef,
  ScreenSchema,
  Verdict,
} from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import { findBySignature } from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import { hashOfJson } from '@qa-agent/text/digest';
import { display } from '@qa-agent/text/templates';
import type { Choice, Decision, DecisionRequest, Sequel } from '../index.ts';
import type { Backends } from './backends.ts';
import { crossCheck } from './cross-check.ts';
import type { Deliberation } from './deliberation.ts';
import { carriedOver } from './sequel.ts';

type Chosen = Pick<Decision, 'choice' | 'sequel'>;

/** The reasoner decides, and its proof holds on an identical screen only. */
async function testLooks({ backends, request, context, screen, calls }: Deliberation): Promise<Choice> {
  const { baseline } = request;
  const finishedSteps = [...request.finishedSteps, ...request.recentActions];
  if (baseline && (!request.hadEffect || baseline.screenshotKey === screen.screenshotKey))
    return {
      kind: 'rejected',
      why: 'Nothing has changed since the first action, but for a highlight under the pointer.',
    };
  const sentence = `The screen looks as it should after: ${display(request.goal)}`;
  const {
    verdict,
    reasoning,
    facts,
    proof,
    fault,
    calls: made,
  } = await backends.evaluator.judge({ sentence, screen, baseline, finishedSteps }, context);
  calls.push(...made);
  if (fault) return { kind: 'fault', fault };
  if (verdict !== Verdict.PASSED || !proof)
    return { kind: 'rejected', why: `A second look does not find the goal met: ${reasoning}` };
  return {
    kind: 'done',
    facts,
    proof: { ...proof, sameContent: screen.fingerprint, sameLooks: screen.screenshotKey || 'unseen' },
  };
}

async function testClaim(
  { backends, request, context, screen, calls }: Deliberation,
  plan: PlanResponse,
): Promise<Choice> {
  const claimsBroken = plan.status === PlanStatus.APP_BROKEN;
  if (claimsBroken && plan.facts.length === 0 && !request.lastWasIdle) {
    return { kind: 'rejected', why: 'To call the app broken, name the facts that show it.' };
  }
  const { baseline, finishedSteps, recentActions: actions } = request;
  const claim = {
    goal: display(request.goal),
    claimsBroken,
    facts: plan.facts,
    screen,
    baseline,
    finishedSteps,
    actions,
  };
  const { objection, facts, proof, fault, calls: made } = await backends.evaluator.verifyClaim(claim, context);
  calls.push(...made);
  if (fault) return { kind: 'fault', fault };
  if (objection) return { kind: 'rejected', why: objection };
  if (claimsBroken) return { kind: 'broken', facts };
  return proof ? { kind: 'done', proof, facts } : { kind: 'rejected', why: 'The claim has no proof.' };
}

/** What follows holds only for the first candidate, not for a fallback. */
async function chooseAction(
  deliberation: Deliberation,
  candidates: Candidate[],
  following: Candidate[],
  reasoning: string,
): Promise<Chosen> {
  const { backends, request, screen } = deliberation;
  const objections: string[] = [];
  for (const candidate of candidates) {
    const checked = await crossCheck(deliberation, candidate);
    if ('fault' in checked) return { choice: { kind: 'fault', fault: checked.fault } };
    if ('objection' in checked) {
      objections.push(`${JSON.stringify(candidate.instruction)} was not carried out: ${checked.objection}.`);
      continue;
    }
    const signature = checked.step.action?.element?.signature;
    const earlier =
      signature &&
      request.turnedWrongAt &&
      (await getMessage(backends.artifacts, ScreenSchema, request.turnedWrongAt.treeKey));
    const skipsDetour = earlier ? findBySignature(earlier, signature).index !== undefined : false;
    const goesOn = following.length > 0 && objections.length === 0;
    return {
      choice: { kind: 'act', step: checked.step, skipsDetour },
      sequel: goesOn ? { screen, candidates: following, reasoning } : undefined,
    };
  }
  return { choice: { kind: 'rejected', why: objections.join(' ') } };
}

/** Undefined if the planner has to look again. */
async function takeUp(
  deliberation: Deliberation,
  { screen, candidates, reasoning }: Sequel,
): Promise<Chosen | undefined> {
  const { backends, request } = deliberation;
  const read = ({ treeKey }: ScreenRef): Promise<Screen> => getMessage(backends.artifacts, ScreenSchema, treeKey);
  if (request.lastWasIdle) return undefined;
  const [next, ...rest] = carriedOver(candidates, await read(screen), await read(deliberation.screen));
  return next && chooseAction(deliberation, [next], rest, reasoning);
}

/** The same for two replies that would be tested by the same questions. After feedback, grounding looks closer. */
function proposalOf({ request, screen }: Deliberation, plan: PlanResponse): string {
  const { status, candidates, facts, onlyLooksShowIt } = plan;
  const manner = status === PlanStatus.ACT ? request.feedback.length > 0 : onlyLooksShowIt && screen.screenshotKey;
  return hashOfJson([screen.fingerprint, status, candidates, facts, manner]);
}

function conclude(deliberation: Deliberation, plan: PlanResponse): Choice | Promise<Choice> {
  if (plan.fault) return { kind: 'fault', fault: plan.fault };
  switch (plan.status) {
    case PlanStatus.DONE:
      return plan.onlyLooksShowIt ? testLooks(deliberation) : testClaim(deliberation, plan);
    case PlanStatus.APP_BROKEN:
      return testClaim(deliberation, plan);
    default:
      return { kind: plan.status === PlanStatus.BACKTRACK ? 'backtrack' : 'stuck' };
  }
}

export async function decide(backends: Backends, request: DecisionRequest, context: CallContext): Promise<Decision> {
  const { leaseId, finishedSteps, recentActions, knownInstructions, feedback, files } = request;
  const { screen } = await backends.broker.observe({ leaseId }, context);
  if (!screen) throw new Error('the broker returned no screen');
  const calls: ModelCall[] = [];
  const deliberation = { backends, request, context, screen, calls };
  const ahead = request.sequel && (await takeUp(deliberation, request.sequel));
  if (ahead) return { ...ahead, reasoning: request.sequel?.reasoning ?? '', lastWasMistake: false, screen, calls };

  const question = {
    goal: display(request.goal),
    screen,
    finishedSteps,
    recentActions,
    knownInstructions,
    feedback,
    files,
  };
  const plan = await backends.planner.plan(question, context);
  calls.push(...plan.calls);
  const proposal = proposalOf(deliberation, plan);
  const why = request.turnedDown?.[proposal];
  const chosen: Chosen = why
    ? { choice: { kind: 'rejected', why } }
    : plan.status === PlanStatus.ACT
      ? await chooseAction(deliberation, plan.candidates, plan.sequel, plan.reasoning)
      : { choice: await conclude(deliberation, plan) };
  return { ...chosen, proposal, reasoning: plan.reasoning, lastWasMistake: plan.lastActionWasMistake, screen, calls };
}
