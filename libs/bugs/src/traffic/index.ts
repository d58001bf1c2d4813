export { classify, isThirdParty, type Terms } from './classify.ts';
export { errorInWords, isOutage } from './errors.ts';
export { jsonFields, parseJson, textFields } from './fields.ts';
export { mapContract, mapWrite } from './map-contract.ts';
export { operationsOf, type Sorted } from './operations.ts';
export { type Pairing, pairWrites } from './pair-writes.ts';
export { fitsPattern, maskIds, mergePatterns } from './patterns.ts';
export { holdsValue } from './values.ts';
export { hasFailed, isOpen, isSocket, outcomeInWords, outcomeOf, writesOf } from './writes.ts';
