// Puts the coding agent in the planner's place. Its actions are cross-checked, and its facts verified, as a model's are.
import { create } from '@bufbuild/protobuf';
import { examine } from '@qa-agent/models/reasoner';
import {
  type EarlierScreen,
  type Fact,
  type JudgeRequest,
  JudgeRequestSchema,
  type JudgeResponse,
  JudgeResponseSchema,
  type PlanRequest,
  PlanRequestSchema,
  type PlanResponse,
  PlanResponseSchema,
  PlanStatus,
  type ScreenRef,
  ScreenSchema,
  Verdict,
  type VerifyClaimRequest,
  VerifyClaimRequestSchema,
  type VerifyClaimResponse,
  VerifyClaimResponseSchema,
} from '@qa-agent/proto';
import { weakenings } from '@qa-agent/screen';
import { type ArtifactStore, getMessage } from '@qa-agent/storage/artifacts';
import type { LocalBackends } from '../local-backends.ts';
import type { AskAgent } from './lesson.ts';

const mostTries = 4;
const reasoning = 'by the coding agent';

const listed = (title: string, entries: string[]): string[] =>
  entries.length > 0 ? [`${title}:`, ...entries.map((entry) => `- ${entry}`)] : [];

async function examineOn(
  artifacts: ArtifactStore,
  facts: Fact[],
  on: { screen?: ScreenRef; baseline?: ScreenRef; earlier?: EarlierScreen[] },
): ReturnType<typeof examine> {
  return examine(
    artifacts,
    facts,
    await getMessage(artifacts, ScreenSchema, on.screen?.treeKey ?? ''),
    on.baseline,
    on.earlier,
  );
}

async function plan(ask: AskAgent, artifacts: ArtifactStore, request: PlanRequest): Promise<PlanResponse> {
  const lines = [
    `GOAL: ${request.goal}`,
    ...listed('Steps already finished', request.finishedSteps),
    ...listed('Instructions that worked on earlier runs', request.knownInstructions),
    ...listed('Files that you may upload', request.files),
    ...listed('Your actions for this goal', request.recentActions),
    ...listed('Feedback', request.feedback),
    'Call act for the next action, prove once the goal is met, or fail_step if the app is broken.',
  ];
  const move = await ask({ isCheck: false, lines, screen: request.screen, artifacts });
  if (move.kind === 'act') return create(PlanResponseSchema, move.plan);
  const claim =
    move.kind === 'prove'
      ? { status: PlanStatus.DONE, reasoning }
      : { status: PlanStatus.APP_BROKEN, reasoning: move.why };
  return create(PlanResponseSchema, { ...claim, facts: move.facts });
}

async function verifyClaim(artifacts: ArtifactStore, request: VerifyClaimRequest): Promise<VerifyClaimResponse> {
  const { facts, proof, objection } = await examineOn(artifacts, request.facts, request);
  if (request.claimsBroken)
    return create(VerifyClaimResponseSchema, facts.every(({ holds }) => holds) ? { facts } : { objection });
  const isStale = request.baseline && !proof.facts.some(({ fresh }) => fresh);
  const why =
    objection ??
    (isStale
      ? 'All of these facts were already true before the first action, so they do not show that the goal was met.'
      : '');
  return create(VerifyClaimResponseSchema, why ? { objection: why } : { facts, proof });
}

async function judge(ask: AskAgent, artifacts: ArtifactStore, request: JudgeRequest): Promise<JudgeResponse> {
  const feedback: string[] = [];
  while (feedback.length < mostTries) {
    const lines = [
      `CHECK: ${request.sentence}`,
      ...listed('Feedback', feedback),
      'Call prove with facts that cover all of it, or fail_step if it is not true of this screen.',
    ];
    const move = await ask({ isCheck: true, lines, screen: request.screen, artifacts });
    if (move.kind === 'fail') return create(JudgeResponseSchema, { verdict: Verdict.FAILED, reasoning: move.why });
    const { facts, proof, objection } = await examineOn(artifacts, move.kind === 'prove' ? move.facts : [], request);
    const lost = weakenings(request.replaces, proof.facts);
    if (!objection && lost.length === 0)
      return create(JudgeResponseSchema, { verdict: Verdict.PASSED, reasoning, facts, proof });
    feedback.push(objection ?? `These facts check less than the earlier ones did: ${lost.join('; ')}`);
  }
  return create(JudgeResponseSchema, {
    verdict: Verdict.INCONCLUSIVE,
    reasoning: `the coding agent could not prove it. ${feedback.at(-1)}`,
  });
}

/**
 * A reasoner that is set keeps its job. With none, nobody asks whether the facts cover the sentence:
 * they count as the author's own checks, as `see` steps would.
 */
export function withAgentAsPlanner(backends: LocalBackends, ask: AskAgent, hasReasoner: boolean): LocalBackends {
  const { artifacts, planner, evaluator } = backends;
  const byFacts: Partial<typeof evaluator> = {
    verifyClaim: (request) => verifyClaim(artifacts, create(VerifyClaimRequestSchema, request)),
    judge: (request) => judge(ask, artifacts, create(JudgeRequestSchema, request)),
  };
  return {
    ...backends,
    planner: { ...planner, plan: (request) => plan(ask, artifacts, create(PlanRequestSchema, request)) },
    evaluator: hasReasoner ? evaluator : { ...evaluator, ...byFacts },
  };
}
