import { relative } from 'node:path';
import type { AppMap, ExplorationMap, MappedScreen, Remark } from '@qa-agent/proto';
import { coverageInWords, coverageOf } from '../coverage/coverage.ts';
import { countOf } from '../wording.ts';

export interface Proposal {
  name: string;
  screen: number;
  file: string;
}

const mostListed = 12;

export const heldWritesNote =
  'No model is set to tell what is destructive, so every POST, PUT, PATCH and DELETE was held back, and whatever lies behind one was not explored. Set a model, or use --allow-destructive on data that you can lose.';

export const screenName = (screen: MappedScreen | undefined): string =>
  screen?.dialog ? `${screen.route} (${screen.dialog})` : (screen?.route ?? '');

export function figuresOf({ screens, actions, ending }: ExplorationMap, bugs: number): string {
  return `${countOf(screens.length, 'screen')}, ${countOf(actions, 'action')}, ${countOf(bugs, 'bug')}. It ended because ${ending.replace(/[.?]$/, '')}.`;
}

function part(title: string, lines: string[], most = mostListed): string[] {
  const more = lines.length > most ? [`… and ${lines.length - most} more`] : [];
  return lines.length > 0 ? ['', title, ...[...lines.slice(0, most), ...more].map((line) => `  ${line}`)] : [];
}

export function mapLines(
  map: ExplorationMap,
  known: AppMap | undefined,
  bugs: number,
  proposals: Proposal[],
  folder: string,
): string[] {
  const remark = ({ screen, subject, why }: Remark): string =>
    `${subject} on ${screenName(map.screens[screen])}: ${why}`;
  const screens = map.screens.map((screen, at) => {
    const onward = map.passages
      .filter(({ from, to }) => from === at && to > at)
      .map(({ to }) => screenName(map.screens[to]));
    const found = screen.bugIds.length > 0 ? `, ${countOf(screen.bugIds.length, 'bug')}` : '';
    const news = screen.hasChanged ? ' (changed)' : screen.isNew && (known?.explorations ?? 0) > 1 ? ' (new)' : '';
    return `${screenName(screen)}${news}: ${screen.tried} of ${screen.controls} controls tried${found}${onward.length > 0 ? ` → ${onward.join(', ')}` : ''}`;
  });
  return [
    ...part('Screens', screens, 60),
    ...part('Doubts', map.doubts.map(remark)),
    ...part('Left out', map.leftOut.map(remark)),
    ...part(
      'Proposed tests',
      proposals.map(({ file }) => relative(folder, file)),
    ),
    '',
    ...(map.heldWrites ? [heldWritesNote] : []),
    ...(known ? [coverageInWords(coverageOf(known))] : []),
    figuresOf(map, bugs),
  ];
}
