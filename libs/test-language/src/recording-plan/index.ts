export {
  canMerge,
  isRewording,
  mergeWithNext,
  moveStep,
  removeEvent,
  removeStep,
  setGoal,
  splitStep,
} from './edits.ts';
export { canBeUnique, exactPlan, isCheck, recordingLimits, whyUnusable, wordingOf } from './plan.ts';
export { rewriteTexts } from './rewrite-texts.ts';
export { mostUploadBytes, uploadPath } from './uploads.ts';
export { type WrittenStep, writeAction, writeCheck } from './written-steps.ts';
