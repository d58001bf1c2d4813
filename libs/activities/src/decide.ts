// One decision of System 2: observe, plan, and test whatever the planner says before anything comes of it.

import type { Decision, DecisionRequest } from '@qa-agent/agent';
import { getMessage } from '@qa-agent/artifacts';
import { type ModelCall, type PlanResponse, PlanStatus, type ScreenRef, ScreenSchema, Verdict } from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/rpc';
import { findBySignature } from '@qa-agent/screen';
import { display } from '@qa-agent/template';
import type { Backends } from './backends.ts';
import { crossCheck } from './cross-check.ts';

export interface Deliberation {
  backends: Backends;
  request: DecisionRequest;
  context: CallContext;
  screen: ScreenRef;
  calls: ModelCall[];
}

type Choice = Decision['choice'];

/** The reasoner decides, and its proof holds on an identical screen only. */
async function testLooks({ backends, request, context, screen, calls }: Deliberation): Promise<Choice> {
  const { baseline, finishedSteps } = request;
  if (baseline?.screenshotKey === screen.screenshotKey)
    return { kind: 'rejected', why: 'The screen looks as it did before the first action.' };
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

async function chooseAction(deliberation: Deliberation, plan: PlanResponse): Promise<Choice> {
  const { backends, request } = deliberation;
  const objections: string[] = [];
  for (const candidate of plan.candidates) {
    const checked = await crossCheck(deliberation, candidate);
    if ('fault' in checked) return { kind: 'fault', fault: checked.fault };
    if ('objection' in checked) {
      objections.push(`${JSON.stringify(candidate.instruction)} was not carried out: ${checked.objection}.`);
      continue;
    }
    const signature = checked.step.action?.element?.signature;
    const earlier =
      signature &&
      request.turnedWrongAt &&
      (await getMessage(backends.artifacts, ScreenSchema, request.turnedWrongAt.treeKey));
    return {
      kind: 'act',
      step: checked.step,
      skipsDetour: earlier ? findBySignature(earlier, signature).index !== undefined : false,
    };
  }
  return { kind: 'rejected', why: objections.join(' ') };
}

function choose(deliberation: Deliberation, plan: PlanResponse): Choice | Promise<Choice> {
  if (plan.fault) return { kind: 'fault', fault: plan.fault };
  switch (plan.status) {
    case PlanStatus.ACT:
      return chooseAction(deliberation, plan);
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
  const calls = [...plan.calls];
  const choice = await choose({ backends, request, context, screen, calls }, plan);
  return { choice, reasoning: plan.reasoning, lastWasMistake: plan.lastActionWasMistake, screen, calls };
}
