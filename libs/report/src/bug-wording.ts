import { type Bug, BugKind, Reproduction, type TestResult } from '@qa-agent/proto';

export const kindName = ({ kind }: Bug): string => (BugKind[kind] ?? '').toLowerCase().replaceAll('_', '-');

export function reproductionName({ reproduction }: Bug): 'reproduced' | 'intermittent' | 'not-replayed' {
  if (reproduction === Reproduction.REPRODUCED) return 'reproduced';
  return reproduction === Reproduction.INTERMITTENT ? 'intermittent' : 'not-replayed';
}

export function bugLabel(bug: Bug, confirmed: boolean): string {
  if (!confirmed) return 'Suspected';
  if (bug.visual) return 'Visual bug';
  return bug.regression ? 'Regression' : 'Bug';
}

export function bugStatus(bug: Bug, confirmed: boolean): string {
  const how = reproductionName(bug).replace('-', ' ');
  if (!confirmed) return `${how}; it is filed if it recurs`;
  return `${bug.severity}, ${how}${bug.sightings > 1 ? `, seen ${bug.sightings} times` : ''}`;
}

export function bugLines({ bugs, suspicions }: TestResult): string[] {
  const line = (bug: Bug, confirmed: boolean): string =>
    `${bugLabel(bug, confirmed)}: ${bug.title} (${bugStatus(bug, confirmed)})`;
  return [
    ...bugs.flatMap((bug) => [
      line(bug, true),
      ...bug.filings.flatMap(({ url }) => (url ? `Filed: ${url}` : [])),
      ...(bug.visual ? [`If that is meant: qa-agent accept ${bug.id}`] : []),
    ]),
    ...suspicions.map((bug) => line(bug, false)),
  ];
}
