// A check in plain language: tested locally if it has been learned, and otherwise put to the reasoner.
import { create } from '@bufbuild/protobuf';
import {
  CheckRecordSchema,
  type FactResult,
  HealingSchema,
  MissReason,
  ModelFaultKind,
  Source,
  StepMemorySchema,
  Verdict,
} from '@qa-agent/proto';
import { bind, display } from '@qa-agent/template';
import type { Task } from './exact-steps.ts';
import { type Evidence, evidenceOfFacts, fail, giveUp, healWasRejected, pass, unmetInWords } from './outcome.ts';
import { bindProof, generalizeProof, untraced } from './templates.ts';

export const factsInWords = (facts: FactResult[]): string[] => facts.map(({ expected }) => expected);

export async function runExpectation({ run, scope, step, result }: Task, template: string): Promise<void> {
  const { variables, notebook } = scope;
  const key = scope.occurrences.keyOf(step);
  const memory = await notebook.recall(key, variables);
  const remembered = memory?.proof;
  let outdated: (Evidence & { facts: FactResult[] }) | undefined;
  if (remembered?.facts.length) {
    const request = { source: Source.MEMORY, proof: bindProof(remembered, variables), baseline: run.baseline };
    const { holds, facts, screen, records } = await run.activities.check({
      ...run.batch(scope, step.timeoutMs),
      ...request,
    });
    run.record(result, records);
    result.check = create(CheckRecordSchema, { source: Source.MEMORY, facts, screen });
    if (holds && memory?.healRejected) notebook.note({ ...memory, healRejected: false }, variables);
    if (holds) return pass(result);
    const evidence = evidenceOfFacts(facts, screen);
    if (memory?.healRejected) return giveUp(result, `${unmetInWords(evidence)}. ${healWasRejected}`, evidence);
    outdated = { ...evidence, facts };
  }

  const sentence = display(bind(template, variables));
  const request = { leaseId: run.leaseId, sentence, baseline: run.baseline, finishedSteps: run.finishedSteps(result) };
  const { response, screen } = await run.activities.judge(request);
  const { verdict, reasoning, facts, proof, calls, fault } = response;
  result.modelCalls.push(...calls);
  if (fault) {
    if (!outdated || fault.kind !== ModelFaultKind.NOT_CONFIGURED)
      return giveUp(result, fault.message, { screen, modelFault: fault.kind });
    const { expected, observed } = outdated;
    return giveUp(
      result,
      `${unmetInWords(outdated)}. Only a model can say whether the sentence still holds: ${fault.message}`,
      { expected, observed, screen },
    );
  }
  result.check = create(CheckRecordSchema, { source: Source.PLANNER, facts, reasoning, screen });
  if (verdict === Verdict.FAILED) return fail(result, reasoning, { expected: sentence, observed: reasoning, screen });
  if (verdict !== Verdict.PASSED || !proof) return giveUp(result, reasoning, { screen });

  const general = generalizeProof(proof, template, variables);
  const onlyFor = untraced(template, variables, proof.sameContent ? [] : general.facts);
  notebook.note(create(StepMemorySchema, { ...key, onlyFor, proof: general }), variables);
  result.learned = !outdated;
  if (outdated) {
    const miss = { reason: MissReason.NOT_FOUND, message: unmetInWords(outdated), screen: outdated.screen };
    const [before, after] = [factsInWords(outdated.facts), factsInWords(facts)];
    result.healing = create(HealingSchema, { miss, before, after, replaced: memory });
  }
  pass(result);
}
