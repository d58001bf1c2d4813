export { type Challenge, type ChallengeOptions, challengeTests } from './challenge.ts';
