import type { StepKind } from './step-kind.ts';

export const eventKinds: StepKind[] = [];
