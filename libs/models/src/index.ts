export type { Answer, Model, Picture, Question } from './model.ts';
