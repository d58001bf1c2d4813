export { createGrounding, type GroundingOptions } from './grounding.ts';
