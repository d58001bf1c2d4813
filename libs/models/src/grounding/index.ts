export { configuredGrounding } from './configured-grounding.ts';
export { createGrounding } from './grounding.ts';
export { type Lesson, lessonFor } from './lesson.ts';
