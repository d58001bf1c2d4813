import assert from 'node:assert';

interface Page {
  text: string;
  rows: string[][];
}

function compare({ text, rows }: Page, figure: RegExp, mark: string): void {
  const listed = rows.filter((row) => row.join(' ').includes(mark)).length;
  const shown = figure.exec(text)?.[1];
  assert.equal(Number(shown), listed, `the page says ${shown}, and lists ${listed}`);
}

export const jobs = (page: Page): void => compare(page, /^(\d+) jobs?$/m, 'Save');
export const users = (page: Page): void => compare(page, /(\d+) results?/, '@example.com');
export const todos = (page: Page): void => compare(page, /(\d+)\s+items? left/, 'Buy milk');
