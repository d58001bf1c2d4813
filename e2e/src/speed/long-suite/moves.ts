// Each move three ways: as our step, as a Playwright user would write it, and as bare input for the floor.
import type { Expect, Locator, Page } from '@playwright/test';

export interface Bare {
  /** An XPath to click. */
  click?: string;
  text?: string;
  enter?: boolean;
  /** Another document follows. */
  loads?: boolean;
  /** Text that shows that the floor's clicks did their work. */
  shows?: string;
  /** The opposite: the text must be gone. */
  isGone?: boolean;
}

export interface Move {
  step: Record<string, string>;
  /** `expect` is passed in, so that the floor does not load Playwright. */
  play(page: Page, expect: Expect): Promise<unknown>;
  bare: Bare;
}

function tap(label: string, find: (page: Page) => Locator, click: string, loads: boolean): Move {
  return { step: { tap: label }, play: (page) => find(page).click(), bare: { click, loads } };
}

function type(text: string, into: string, find: (page: Page) => Locator, click: string): Move {
  return { step: { type: text, into }, play: (page) => find(page).fill(text), bare: { click, text } };
}

export const follow = (name: string, loads = true): Move =>
  tap(name, (page) => page.getByRole('link', { name, exact: true }), `//a[normalize-space()="${name}"]`, loads);

export function submit(name: string): Move {
  const path = `//*[self::button or @type="submit"][normalize-space()="${name}" or @value="${name}"]`;
  return tap(name, (page) => page.getByRole('button', { name, exact: true }), path, true);
}

/** `field` is its name in the form. `exact` is the whole label, where a part would fit two fields. */
export const fill = (label: string, field: string, text: string, exact?: string): Move =>
  type(text, label, (page) => page.getByLabel(exact ?? label, { exact: Boolean(exact) }), `//*[@name="${field}"]`);

export const fillIn = (placeholder: string, text: string): Move =>
  type(text, placeholder, (page) => page.getByPlaceholder(placeholder), `//*[@placeholder="${placeholder}"]`);

export const tick = (row: string): Move => ({
  step: { tap: 'checkbox', in: row },
  play: (page) => page.getByRole('listitem').filter({ hasText: row }).getByRole('checkbox').click(),
  bare: { click: `//li[contains(., "${row}")]//input[@type="checkbox"]` },
});

export const enter = (loads: boolean): Move => ({
  step: { press: 'Enter' },
  play: (page) => page.keyboard.press('Enter'),
  bare: { enter: true, loads },
});

export const see = (text: string): Move => ({
  step: { see: text },
  play: (page, expect) => expect(page.getByText(text).first()).toBeVisible(),
  bare: { shows: text },
});

export const notSee = (text: string): Move => ({
  step: { 'not-see': text },
  play: (page, expect) => expect(page.getByText(text)).toBeHidden(),
  bare: { shows: text, isGone: true },
});
