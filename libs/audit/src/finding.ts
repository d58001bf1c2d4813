import type { Element, Screen, ScreenRef, StepResult, TestResult } from '@qa-agent/proto';

export interface Finding {
  area: 'accessibility' | 'i18n' | 'performance';
  rule: string;
  message: string;
  /** Where it was first seen. */
  test: string;
  variant: string;
  step: string;
  url?: string;
  /** An artifact's key, and the place on it. */
  screenshot?: string;
  bounds?: { x: number; y: number; width: number; height: number };
}

/** One screen of a run. */
export interface Sight {
  test: TestResult;
  step: StepResult;
  ref: ScreenRef;
  screen: Screen;
}

export interface Flaw {
  rule: string;
  message: string;
  element: Element;
}

export function findingOf(
  area: Finding['area'],
  { test, step, ref }: Sight,
  { rule, message, element }: Flaw,
): Finding {
  const { x = 0, y = 0, width = 0, height = 0 } = element.bounds ?? {};
  const place = { url: ref.url, screenshot: ref.screenshotKey || undefined, bounds: { x, y, width, height } };
  return { area, rule, message, test: test.name, variant: test.variant, step: step.text, ...place };
}
