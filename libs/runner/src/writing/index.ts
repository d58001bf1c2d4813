export { debugTests } from './debug-tests.ts';
export { watchTests } from './watch.ts';
