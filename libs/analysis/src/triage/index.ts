export { answerQuestion, secondOpinion } from './ask-model.ts';
export { type Attempt, problemOf, stepsUpToProblem } from './attempt.ts';
export { type Dossier, gather, isSameTest } from './dossier.ts';
export { evidenceIn } from './evidence.ts';
export { type SortedFailure, type Triage, triageFormat } from './format.ts';
export { type Cause, causes, sortLocally } from './sort.ts';
export { triageLines } from './wording.ts';
