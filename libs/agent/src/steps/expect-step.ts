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
import { bind, display } from '@qa-agent/text/templates';
import { healWasRejected } from '../notebook.ts';
import { bindProof, generalizeProof, untraced } from '../templates.ts';
import type { Task } from '../test-run.ts';
import type { CheckEvidence, Outcome } from '../verdict/evidence.ts';
import { detailsOfFacts, unmetInWords } from '../verdict/finding.ts';
import { dropCheck, earlierScreens, noteCheck, noteJudgement, orderCheck } from './gather.ts';

const mostEarlierScreens = 10;

const factsInWords = (facts: FactResult[]): string[] => facts.map(({ expected }) => expected);

export async function runExpectation(task: Task, template: string): Promise<Outcome> {
  const { run, scope, key, result } = task;
  const { variables, notebook } = scope;
  const memory = await notebook.recall(key, variables);
  const sentence = display(bind(template, variables));
  const learned = { sentence, baseline: run.baseline, isGoal: false, note: healWasRejected };
  let outdated: CheckEvidence | undefined;
  if (memory?.proof?.facts.length) {
    const order = orderCheck(task, Source.MEMORY, bindProof(memory.proof, variables), run.baseline);
    const check = noteCheck(task, order, await run.activities.check(order), learned);
    if (check.holds && memory.healRejected) notebook.note({ ...memory, healRejected: false }, variables);
    if (check.holds || memory.healRejected) return { kind: 'done' };
    outdated = check;
  }

  run.host.report({ kind: 'asking', step: result });
  const { response, screen } = await run.activities.judge({
    leaseId: run.leaseId,
    sentence,
    baseline: run.baseline,
    finishedSteps: run.finishedSteps(result),
    earlier: earlierScreens(run).slice(-mostEarlierScreens),
    isKept: true,
    // Facts that stood beside a picture or a hash never claimed to be the whole proof.
    replaces:
      memory?.proof && !memory.proof.sameContent && !notebook.isInherited(memory)
        ? bindProof(memory.proof, variables).facts
        : [],
  });
  const { verdict, reasoning, facts, proof, calls, fault } = response;
  result.modelCalls.push(...calls);
  if (outdated && fault?.kind === ModelFaultKind.NOT_CONFIGURED) {
    learned.note = `Only a model can say whether the sentence still holds: ${fault.message}`;
    return { kind: 'done' };
  }
  dropCheck(task, outdated);
  if (fault) return { kind: 'undecided', reason: fault.message, details: { screen, modelFault: fault.kind } };
  result.check = create(CheckRecordSchema, { source: Source.PLANNER, facts, reasoning, screen });
  if (verdict === Verdict.FAILED) {
    // A bug's reproducing test is written from them.
    result.check.facts = outdated?.facts.filter(({ holds }) => !holds) ?? facts;
    const broken = outdated?.facts.filter(({ fact, holds, unclear }) => fact?.relation && !holds && !unclear) ?? [];
    const details =
      broken.length > 0 ? detailsOfFacts(broken, screen) : { expected: sentence, observed: reasoning, screen };
    return { kind: 'refuted', reason: reasoning, details };
  }
  if (verdict !== Verdict.PASSED || !proof) return { kind: 'undecided', reason: reasoning, details: { screen } };
  if (!(await noteJudgement(task, sentence, facts, screen))) return { kind: 'done' };

  const general = generalizeProof(proof, template, variables);
  const onlyFor = untraced(template, variables, proof.sameContent ? [] : general.facts);
  notebook.note(create(StepMemorySchema, { ...key, onlyFor, proof: general }), variables);
  // What another variant checks was never this one's check.
  result.learned = !outdated || notebook.isInherited(memory);
  if (outdated && !result.learned) {
    const message = unmetInWords(detailsOfFacts(outdated.facts, outdated.screen));
    const miss = { reason: MissReason.NOT_FOUND, message, screen: outdated.screen };
    const [before, after] = [factsInWords(outdated.facts), factsInWords(facts)];
    result.healing = create(HealingSchema, { miss, before, after, replaced: memory, changedCheck: true });
  }
  return { kind: 'done' };
}
