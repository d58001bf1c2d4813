export { acceptFlaw } from './accept-flaws.ts';
export { lookAtApp } from './first-look.ts';
export { type ForgetOptions, forgetSteps } from './forget.ts';
export { firstTestFile, setUpProject } from './init.ts';
export { readTests } from './read-tests.ts';
