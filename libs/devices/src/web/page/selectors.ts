// Marks the drafts that a test's selectors match, and changes the tree no more than it must.
import type { PageSelector } from './api.ts';
import type { Draft } from './draft.ts';

let selectors: PageSelector[] = [];

export function useSelectors(given: PageSelector[]): void {
  selectors = given;
}

export function isValidCss(css: string): boolean {
  try {
    document.createElement('p').matches(css);
    return true;
  } catch {
    return false;
  }
}

const namesFor = (element: Element): string[] =>
  selectors.flatMap(({ name, css }) => (element.matches(css) ? name : []));

export const isSelected = (element: Element): boolean => selectors.length > 0 && namesFor(element).length > 0;

/** `drafts` are what `element` came to: its own, or those of what it holds. */
export function markSelected(element: Element, drafts: Draft[]): Draft[] {
  const [only] = drafts;
  if (selectors.length === 0 || !only || drafts.length > 1) return drafts;
  // A label stands in for an input that cannot be seen.
  const hidden =
    element instanceof HTMLLabelElement &&
    only.element === element &&
    only.traits.accepts &&
    only.traits.role !== 'clickable' &&
    element.control;
  const names = new Set([...namesFor(element), ...(hidden ? namesFor(hidden) : [])]);
  if (names.size > 0) only.traits.selectors = [...names, ...(only.traits.selectors ?? [])];
  return drafts;
}
