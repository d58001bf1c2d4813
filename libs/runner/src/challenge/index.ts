export { type Challenge, type ChallengeOptions, challengeTests, type TriedFault } from './challenge.ts';
