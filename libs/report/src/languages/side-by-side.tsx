import { TranslationWay } from '@qa-agent/proto';
import { type ReactNode, useState } from 'react';
import { isProblem, stepVerdict, testVerdict } from '../outcome.ts';
import { Choices } from '../timeline/choices.tsx';
import { Screenshot } from '../timeline/screenshot.tsx';
import { VerdictMark } from '../timeline/verdict-mark.tsx';
import { type Cell, type Moment, momentsOf, type Row } from './grid.ts';
import { localeName } from './locale-name.ts';

const sizes = [
  { value: 'small', label: 'Small' },
  { value: 'large', label: 'Large' },
] as const;

const ways: Partial<Record<TranslationWay, string>> = {
  [TranslationWay.BY_CATALOGUE]: 'by the catalogue',
  [TranslationWay.BY_ALIGNMENT]: 'aligned, not confirmed',
  [TranslationWay.BY_MODEL]: 'confirmed by a model',
  [TranslationWay.LEFT_UNTRANSLATED]: 'not translated',
  [TranslationWay.MEANS_OTHERWISE]: 'means something else',
};

function Pane({ cell, moment, onOpen }: { cell: Cell; moment?: Moment; onOpen(position: number): void }): ReactNode {
  const { test, position } = cell;
  const said = moment?.step.translations.filter(({ text }) => moment.label.toLowerCase().includes(text.toLowerCase()));
  const last = said?.at(-1);
  return (
    <li>
      <button type="button" title="Open its timeline" onClick={() => onOpen(position)}>
        <VerdictMark verdict={moment ? stepVerdict(moment.step) : 'skipped'} />
        <b>{test.locale}</b> <span className="muted">{localeName(test.locale)}</span>
      </button>
      {moment?.screen?.screenshotKey ? (
        <Screenshot screen={moment.screen} target={moment.target} />
      ) : (
        <p className="absent">{moment ? 'No screenshot was kept' : 'It did not come here'}</p>
      )}
      {last && (
        <p>
          <bdi>{last.shown}</bdi> <span className="muted">{ways[last.way]}</span>
        </p>
      )}
      {moment && isProblem(moment.step) && <p className={`why ${stepVerdict(moment.step)}`}>{moment.step.reason}</p>}
    </li>
  );
}

/** Only a step that stopped has a closing screen, so the others show the last that they have of that step. */
function momentAt(moments: Moment[], key = ''): Moment | undefined {
  const step = key.slice(0, key.lastIndexOf(' ') + 1);
  return moments.find((one) => one.key === key) ?? moments.findLast((one) => one.key.startsWith(step));
}

/** One step of one test, in each locale. */
export function SideBySide({
  row,
  locales,
  onOpen,
}: {
  row: Row;
  locales: string[];
  onOpen(position: number): void;
}): ReactNode {
  const panes = locales
    .flatMap((locale) => row.cells.get(locale) ?? [])
    .map((cell) => ({ cell, moments: momentsOf(cell.test) }));
  // The tests' own language names the steps, and the others add those that only they have.
  const choices = new Map<string, Moment>();
  for (const moment of panes.flatMap(({ moments }) => moments))
    if (moment.screen?.screenshotKey && !choices.has(moment.key)) choices.set(moment.key, moment);
  const problem = panes.flatMap(({ moments }) => moments.findLast(({ step }) => isProblem(step)) ?? [])[0];
  const [key, choose] = useState(problem && choices.has(problem.key) ? problem.key : [...choices.keys()][0]);
  const [size, setSize] = useState<'small' | 'large'>(panes.length > 3 ? 'small' : 'large');
  // What did not pass stands next to the original.
  const rank = ({ cell: { test } }: (typeof panes)[number]): number =>
    test.sourceLocale ? 1 + Number(testVerdict(test) === 'passed') : 0;
  return (
    <section className="side-by-side">
      <header>
        <h3>{row.title}</h3>
        <select aria-label="Step" value={key} onChange={(event) => choose(event.target.value)}>
          {[...choices.values()].map((moment) => (
            <option key={moment.key} value={moment.key}>
              {moment.label}
            </option>
          ))}
        </select>
        <Choices options={sizes} chosen={size} onChoose={setSize} />
      </header>
      <ul className={size} key={key}>
        {panes
          .sort((a, b) => rank(a) - rank(b))
          .map(({ cell, moments }) => (
            <Pane key={cell.position} cell={cell} moment={momentAt(moments, key)} onOpen={onOpen} />
          ))}
      </ul>
    </section>
  );
}
