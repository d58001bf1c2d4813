import { create, type MessageInitShape } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Candidate,
  CandidateSchema,
  type ModelCall,
  type PlannerService,
  type PlanRequest,
  type PlanResponseSchema,
  PlanStatus,
  type Screen,
} from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import { isSurface } from '@qa-agent/screen';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { z } from 'zod';
import type { Answer, Model } from '../client/index.ts';
import { listed, needsCloseLook, overviewOf, showScreen, toFact } from '../prompts/index.ts';
import { IconDescriptions } from './icon-descriptions.ts';
import {
  instructionsFor,
  isUnprovedClaim,
  type PlanReply,
  type proposedAction,
  replyFor,
  type Situation,
} from './prompt.ts';

const mostCandidates = 3;
const longestSequel = 8;
const statuses = {
  act: PlanStatus.ACT,
  done: PlanStatus.DONE,
  backtrack: PlanStatus.BACKTRACK,
  broken: PlanStatus.APP_BROKEN,
  stuck: PlanStatus.STUCK,
} as const;

function toCandidate({
  instruction,
  kind,
  element,
  value,
  to,
  point,
  interruption,
}: z.infer<typeof proposedAction>): Candidate {
  return create(CandidateSchema, {
    instruction,
    kind: ActionKind[kind.toUpperCase().replace('-', '_') as keyof typeof ActionKind],
    element: element ?? undefined,
    destination: to ?? undefined,
    value: value ?? '',
    point: point ?? undefined,
    dismissesInterruption: interruption,
  });
}

function situationOf({ goal, recentActions, feedback, files }: PlanRequest, screen: Screen): Situation {
  return {
    hasActed: recentActions.length > 0,
    wantsFacts: recentActions.length > 0 || feedback.length > 0,
    namesSecret: goal.includes('${secret.'),
    namesAddress: /[/#?]|\w\.\w/.test(goal.replace(/\$\{secret\.\w+\}/g, '')),
    hasFiles: files.length > 0,
    hasNativeDialog: screen.nativeDialog !== '',
    hasSurface: screen.elements.some((_, index) => isSurface(screen, index)),
  };
}

export function createPlanner({
  model,
  artifacts,
}: {
  model: Model;
  artifacts: ArtifactStore;
}): Service<typeof PlannerService> {
  const icons = new IconDescriptions(model);
  return {
    async plan(request, { signal }): Promise<MessageInitShape<typeof PlanResponseSchema>> {
      const calls: ModelCall[] = [];
      const shown = await showScreen(artifacts, request.screen, (screen, shot) =>
        icons.add(screen, shot, calls, signal),
      );
      const isClose = request.feedback.length > 0 || needsCloseLook(shown.screen);
      const seen = shown.parts.map((part) => (typeof part === 'string' || isClose ? part : overviewOf(part)));
      const parts = [
        ...listed('STEPS ALREADY FINISHED', request.finishedSteps),
        ...listed('GOAL', [request.goal]),
        ...listed('INSTRUCTIONS THAT WORKED ON EARLIER RUNS (the app may have changed)', request.knownInstructions),
        ...listed('FILES THAT YOU MAY UPLOAD', request.files),
        ...listed(
          'YOUR ACTIONS FOR THIS GOAL SO FAR',
          request.recentActions.length > 0 ? request.recentActions : ['none'],
        ),
        ...listed('FEEDBACK', request.feedback),
        ...(await Promise.all(seen)),
      ];
      const ask = async (situation: Situation): Promise<Answer<PlanReply>> => {
        const question = { instructions: instructionsFor(situation), parts, reply: replyFor(situation) };
        const answer = await model.ask(question, signal);
        calls.push(...answer.calls);
        return answer;
      };
      const situation = situationOf(request, shown.screen);
      const opening = await ask(situation);
      const owesFacts = !situation.wantsFacts && opening.reply && isUnprovedClaim(opening.reply);
      const { reply, fault } = owesFacts ? await ask({ ...situation, wantsFacts: true }) : opening;
      if (fault) return { fault, calls };
      const [first, ...others] = reply.actions;
      const fallbacks = others.filter(({ follows }) => !follows);
      return {
        status: statuses[reply.status],
        reasoning: reply.reasoning,
        candidates: (first ? [first, ...fallbacks] : []).slice(0, mostCandidates).map(toCandidate),
        sequel: others
          .filter(({ follows }) => follows)
          .slice(0, longestSequel)
          .map(toCandidate),
        facts: reply.facts.map(toFact),
        lastActionWasMistake: reply.mistake,
        onlyLooksShowIt: reply.looks,
        calls,
      };
    },
  };
}
