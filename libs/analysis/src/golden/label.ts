import { create } from '@bufbuild/protobuf';
import { type GoldenAction, type GoldenCase, LabelSchema, LocatorSchema, ScreenSchema } from '@qa-agent/proto';
import { signatureInWords, signatureOf } from '@qa-agent/screen';
import { getMessage } from '@qa-agent/storage/artifacts';
import { literal } from '@qa-agent/text/templates';
import { type CaseStore, findCase } from './dataset.ts';
import { isNegative } from './filter.ts';
import { DatasetProblem } from './problem.ts';

export interface Marking {
  caseId: string;
  /** Counted from 1. */
  task: number;
  action?: number;
  by: string;
  /** With no correction, this takes the task out of scoring. */
  wrong?: boolean;
  should?: 'pass' | 'fail';
  /** The right element's number in the action's screen. */
  element?: number;
  value?: string;
  note?: string;
}

async function correct(dataset: CaseStore, golden: GoldenAction, { element, value }: Marking): Promise<void> {
  if (!golden.action || (element === undefined && value === undefined)) return;
  if (value !== undefined) golden.action.value = literal(value);
  if (element !== undefined) {
    const screen = await getMessage(dataset.artifacts, ScreenSchema, golden.screen?.treeKey ?? '');
    if (!screen.elements[element])
      throw new DatasetProblem(`that screen has elements 0 to ${screen.elements.length - 1}`);
    golden.instruction = '';
    golden.box = screen.elements[element].bounds;
    golden.action.element = create(LocatorSchema, { signature: signatureOf(screen, element) });
  }
  const signature = golden.action.element?.signature;
  golden.description = [
    golden.description.split(' ')[0],
    golden.action.value && JSON.stringify(golden.action.value),
    signature && signatureInWords(signature),
  ]
    .filter(Boolean)
    .join(' ');
}

export async function applyLabel(dataset: CaseStore, marking: Marking): Promise<GoldenCase> {
  const golden = await findCase(dataset, marking.caseId);
  const task = golden.tasks[marking.task - 1];
  if (!task) throw new DatasetProblem(`the case has tasks 1 to ${golden.tasks.length}`);
  const action = marking.action === undefined ? undefined : task.actions[marking.action - 1];
  const corrects = marking.element !== undefined || marking.value !== undefined;
  if (!action && (marking.action !== undefined || corrects))
    throw new DatasetProblem(`name one of the task's ${task.actions.length} actions`);

  if (action) await correct(dataset, action, marking);
  if (marking.should) {
    task.falseAlarm = marking.should === 'pass' && isNegative(task);
    task.shouldFail = marking.should === 'fail';
  }
  (action ?? task).label = create(LabelSchema, {
    by: marking.by,
    atMs: Date.now(),
    note: marking.note,
    rejected: marking.wrong && !corrects && !marking.should,
  });
  await dataset.save(golden);
  return golden;
}
