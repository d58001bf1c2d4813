export { configuredGrounding } from './configured-grounding.ts';
export { createGrounding, type GroundingOptions } from './grounding.ts';
export { type Lesson, lessonFor } from './lesson.ts';
