// Turns what was found on a screen into suspects, and into questions for the reasoner.
import { create } from '@bufbuild/protobuf';
import {
  BugKind,
  type ChangeAnswer,
  type ScreenChange,
  ScreenChangeSchema,
  type Suspect,
  SuspectSchema,
} from '@qa-agent/proto';
import type { FlawRule } from '@qa-agent/screen';
import type { Difference } from '@qa-agent/screen/baseline';
import { type Examined, shortHash } from './examine.ts';

const mostDifferences = 8;
// One mistake may break several rules at one place, and the first of these tells it best.
const rules: Record<FlawRule, string> = {
  'broken-image': 'every image loads',
  overlap: 'no text lies over another',
  covered: 'nothing covers a control or a text',
  'cut-off': 'no text is cut off',
  contrast: 'all text stands out from its background',
};

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function suspectOn(
  { shot }: Pick<Examined, 'shot'>,
  finding: Parameters<typeof create<typeof SuspectSchema>>[1],
): Suspect {
  const { stepIndex, actionId = '', ref: screen } = shot;
  return Object.assign(create(SuspectSchema, finding), {
    ...{ kind: BugKind.BROKEN_LAYOUT, incidental: true },
    ...{ stepIndex, actionId, screen },
  });
}

export function flawSuspects(examined: Pick<Examined, 'shot' | 'news'>, unique: string): Suspect[] {
  const order = Object.keys(rules);
  const flaws = examined.news.toSorted((a, b) => order.indexOf(a.rule) - order.indexOf(b.rule));
  const general = (text: string): string => text.replaceAll(unique, '…');
  return flaws.flatMap(({ rule, cause, message, bounds, before, elements }, at) => {
    const isTold = flaws.slice(0, at).some((other) => other.elements.some((one) => elements.includes(one)));
    if (isTold) return [];
    const alike = flaws.filter((other) => other.rule === rule && other.cause === cause).length - 1;
    return suspectOn(examined, {
      signature: `${rule} ${general(cause)}`,
      title: capitalized(general(message)),
      expected: rules[rule],
      observed: `${message}${alike > 0 ? `, and the same at ${alike} more ${alike === 1 ? 'place' : 'places'}` : ''}`,
      bounds,
      beforeBounds: before,
    });
  });
}

/** A model's words differ from run to run, so its finding is known by the thing that has changed most. */
export function signatureOf({ differences, screen }: Examined): string {
  const [{ kind, key }] = differences as [Difference];
  return `${kind} ${key === 'page' ? screen.title.replace(/\d+/g, '0') : key}`;
}

export function changeOf({ differences, shot }: Examined, scope: unknown[]): ScreenChange {
  const more = differences.length - mostDifferences;
  const isWholePage = differences[0]?.key === 'page';
  const parts = differences.map(({ kind, key, amount }) => [kind, key, amount]);
  return create(ScreenChangeSchema, {
    id: shortHash(['change', ...scope, isWholePage && shot.ref.place, parts], 24),
    after: shot.ref,
    differences: [
      ...differences.slice(0, mostDifferences).map(({ words }) => words),
      ...(more > 0 ? [`and ${more} more`] : []),
    ],
  });
}

export function changeSuspect(examined: Examined, { title, expected, observed }: ChangeAnswer): Suspect {
  const [{ bounds, before }] = examined.differences as [Difference];
  const signature = signatureOf(examined);
  return suspectOn(examined, { signature, title, expected, observed, bounds, beforeBounds: before, byModel: true });
}
