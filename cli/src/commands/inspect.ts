import { Affordance, type Element, Visibility } from '@qa-agent/proto';
import { readScreen, type ScreenSource } from '@qa-agent/runner/inspect';
import { elementTable } from '@qa-agent/screen';
import { coverageOf } from '@qa-agent/screen/phone';
import { exitCodes } from '../exit.ts';
import { watchForInterruption } from '../interruption.ts';

function toJson(element: Element, index: number): object {
  const { parent, role, name, text, value, disabled, checked } = element;
  const { x = 0, y = 0, width = 0, height = 0 } = element.bounds ?? {};
  const bounds = { x, y, width, height };
  const accepts = element.accepts.map((affordance) => Affordance[affordance].toLowerCase());
  const visibility = Visibility[element.visibility].toLowerCase().replace('_', '-');
  return { index, parent, role, name, text, value, disabled, checked, accepts, visibility, bounds };
}

function coverageInWords({ share, largestGap: gap }: ReturnType<typeof coverageOf>): string {
  const advice = gap
    ? ` It has nothing from y=${gap.y} to ${gap.y + gap.height}; controls drawn there need hotspots.`
    : '';
  return `The tree covers ${Math.round(share * 100)}% of the screen.${advice}`;
}

export async function inspect(options: ScreenSource & { json?: boolean }): Promise<number> {
  const screen = await readScreen(options, watchForInterruption);
  const coverage = screen.url.startsWith('app:') ? coverageOf(screen) : undefined;
  const { url, title, width, height, elements } = screen;
  const document = { version: 1, url, title, width, height, coverage, elements: elements.map(toJson) };
  const table = [elementTable(screen, Infinity), ...(coverage ? [coverageInWords(coverage)] : [])].join('\n');
  process.stdout.write(`${options.json ? JSON.stringify(document, null, 2) : table}\n`);
  return exitCodes.ok;
}
