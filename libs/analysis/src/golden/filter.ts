import type { GoldenCase, GoldenTask } from '@qa-agent/proto';

export interface CaseFilter {
  /** Any of these. */
  tags?: string[];
  /** A part of the test's name. */
  name?: string;
  /** Cases with at least one such task. */
  only?: keyof typeof kinds;
}

export const isNegative = ({ shouldFail, falseAlarm }: GoldenTask): boolean => shouldFail || falseAlarm;

const ownVerdict = "the run's verdict";
export const unreviewed = { by: ownVerdict };

/** Whether anyone but the run itself has labelled it, or one of its actions. */
export function isReviewed(task: GoldenTask): boolean {
  return [task, ...task.actions].some(({ label }) => label !== undefined && label.by !== ownVerdict);
}

const kinds = {
  stale: ({ stale }: GoldenTask): boolean => stale,
  negative: isNegative,
  unreviewed: (task: GoldenTask): boolean => !isReviewed(task),
};

export function filterCases(cases: GoldenCase[], { tags = [], name = '', only }: CaseFilter): GoldenCase[] {
  const lower = (text: string): string => text.toLowerCase();
  return cases.filter(
    (golden) =>
      (tags.length === 0 || tags.some((tag) => golden.tags.map(lower).includes(lower(tag)))) &&
      lower(golden.test).includes(lower(name)) &&
      (!only || golden.tasks.some(kinds[only])),
  );
}
