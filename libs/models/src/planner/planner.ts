import { create, type MessageInitShape } from '@bufbuild/protobuf';
import {
  ActionKind,
  type Candidate,
  CandidateSchema,
  type ModelCall,
  type PlannerService,
  type PlanResponseSchema,
  PlanStatus,
} from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { z } from 'zod';
import type { Model } from '../client/index.ts';
import { listed, showScreen, toFact } from '../prompts/index.ts';
import { IconDescriptions } from './icon-descriptions.ts';
import { needsCloseLook, overviewOf } from './overview.ts';
import { instructions, planReply, type proposedAction } from './prompt.ts';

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
      const isClose = needsCloseLook(shown.screen, request);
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
      const { reply, fault, calls: made } = await model.ask({ instructions, parts, reply: planReply }, signal);
      calls.push(...made);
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
