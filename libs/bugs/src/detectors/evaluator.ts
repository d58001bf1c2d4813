import type { Model } from '@qa-agent/models';
import { compareMeanings, Inquiry, judge, verifyClaim } from '@qa-agent/models/reasoner';
import type { EvaluatorService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import { judgeChanges } from './changes.ts';
import { detect } from './detect.ts';
import { investigate } from './investigate.ts';
import { scout } from './scout.ts';

export function createEvaluator({
  model,
  artifacts,
}: {
  model: Model;
  artifacts: ArtifactStore;
}): Service<typeof EvaluatorService> {
  return {
    judge: (request, { signal }) => new Inquiry(model, artifacts, signal).conduct((inquiry) => judge(inquiry, request)),
    verifyClaim: (request, { signal }) =>
      new Inquiry(model, artifacts, signal).conduct((inquiry) => verifyClaim(inquiry, request)),
    compareMeanings: (request, { signal }) =>
      new Inquiry(model, artifacts, signal).conduct((inquiry) => compareMeanings(inquiry, request)),
    scout: (request, { signal }) => new Inquiry(model, artifacts, signal).conduct((inquiry) => scout(inquiry, request)),
    judgeChanges: (request, { signal }) =>
      new Inquiry(model, artifacts, signal).conduct((inquiry) => judgeChanges(inquiry, request)),
    detect: (request) => detect(artifacts, request),
    investigate: (request, { signal }) =>
      new Inquiry(model, artifacts, signal).conduct((inquiry) => investigate(inquiry, request)),
  };
}
