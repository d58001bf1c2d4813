import type { MessageInitShape } from '@bufbuild/protobuf';
import type { Step, StepSchema } from '@qa-agent/proto';
import * as z from 'zod';
import { duration, list, type Section, section } from '../fields.ts';
import type { Script } from '../script.ts';
import type { Source } from '../yaml/source.ts';
import { validate } from '../yaml/validate.ts';

export type StepBody = NonNullable<MessageInitShape<typeof StepSchema>['body']>;

export interface StepContext {
  source: Source;
  script: Script;
  /** Reports a problem at one of the step's keys. */
  refuse(key: string, cause: string): undefined;
  /** Reads the exact steps listed under one of the step's keys. */
  readNested(key: string): Step[];
}

export interface StepKind {
  verb: string;
  keys: string[];
  format: z.ZodType;
  /** The verb may stand alone, with no value. */
  bare?: boolean;
  /** An action or a check, which `via` may hold. */
  exact: boolean;
  read(context: StepContext): StepBody | undefined;
}

/** Any step. Each is validated on its own, by its verb, which gives better messages than a union would. */
export const anyStep = z.unknown();
export const stepList = list(anyStep);

/** Defines a kind of step. The first key of `shape` is its verb. */
export function stepKind<Shape extends z.ZodRawShape>(
  shape: Shape,
  build: (step: Section<Shape>, context: StepContext) => StepBody | undefined,
  traits: Pick<StepKind, 'exact' | 'bare'>,
): StepKind {
  const keys = [...Object.keys(shape), 'timeout'];
  const format = section({ ...shape, timeout: duration.optional() });
  return {
    ...traits,
    verb: keys[0] as string,
    keys,
    format,
    read(context: StepContext): StepBody | undefined {
      const step = validate(format, context.source, context.script.project.problems);
      return step && build(step as Section<Shape>, context);
    },
  };
}
