import type { ArtifactStore } from '@qa-agent/artifacts';
import type { Model } from '@qa-agent/models';
import type { EvaluatorService } from '@qa-agent/proto';
import type { Service } from '@qa-agent/rpc';
import { detect } from './bugs/detect.ts';
import { investigate } from './bugs/investigate.ts';
import { scout } from './bugs/scout.ts';
import { Inquiry } from './inquiry.ts';
import { judge } from './judge.ts';
import { verifyClaim } from './verify-claim.ts';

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
    scout: (request, { signal }) => new Inquiry(model, artifacts, signal).conduct((inquiry) => scout(inquiry, request)),
    detect: (request) => detect(artifacts, request),
    investigate: (request, { signal }) =>
      new Inquiry(model, artifacts, signal).conduct((inquiry) => investigate(inquiry, request)),
  };
}
