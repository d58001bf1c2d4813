export { type Answer, answerQuestion, type Exchange, secondOpinion } from './ask-model.ts';
export { type Attempt, problemOf, stepsUpToProblem } from './attempt.ts';
export { type Dossier, gather, isSameTest } from './dossier.ts';
export { type Evidence, evidenceIn } from './evidence.ts';
export { type SortedFailure, type Triage, triageFormat } from './format.ts';
export { type Cause, causes, type Sorting, sortLocally } from './sort.ts';
export { failureLines } from './wording.ts';
