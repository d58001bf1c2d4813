import { defineSignal } from '@temporalio/workflow';
import type { Answer, News } from '../contract.ts';

/** From a test to its run. */
export const newsSignal = defineSignal<[News]>('news');
/** From a run to one of its tests. */
export const answerSignal = defineSignal<[Answer]>('answer');
