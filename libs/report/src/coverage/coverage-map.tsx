// The coverage map, as the exploration's page and the console both show it.
import type { AppMap, KnownControl } from '@qa-agent/proto';
import { clip } from '@qa-agent/text/clip';
import { Fragment, type ReactElement } from 'react';
import { formatNumber } from '../wording.ts';
import { type Area, coverageOf, isTested } from './coverage.ts';

export const coverageStyles: string = `
.coverage { display: grid; gap: 14px; }
.coverage-figures { display: flex; flex-wrap: wrap; gap: 8px 36px; }
.coverage-figures dt { color: var(--muted); font-size: 12px; }
.coverage-figures dd { font-size: 20px; font-weight: 600; }
.coverage-figures small { color: var(--muted); font-size: 13px; font-weight: 400; }
.coverage details { border-top: 1px solid var(--line); }
.coverage summary { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 10px; padding: 8px 0; }
.coverage summary::before { content: "›"; width: 10px; color: var(--muted); text-align: center; }
.coverage details[open] > summary::before { rotate: 90deg; }
.coverage-name { flex: 1 1 260px; min-width: 0; overflow-wrap: anywhere; }
.coverage-name span { margin-left: 8px; color: var(--muted); }
.coverage-count { width: 150px; color: var(--muted); font-size: 12px; text-align: right; }
.coverage-bar { width: 90px; height: 6px; border-radius: 3px; background: var(--line); }
.coverage-bar .tested { fill: var(--passed); } .coverage-bar .explored { fill: var(--accent); opacity: .45; }
.coverage-key { display: flex; justify-content: end; align-items: center; gap: 6px; color: var(--muted); font-size: 12px; }
.coverage-key .coverage-bar { width: 18px; margin-left: 10px; }
.coverage-body { padding: 0 0 12px 20px; }
.coverage-body li { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 10px; padding: 3px 0; border: 0; }
.coverage-body li .badge { width: 76px; margin: 0; text-align: center; }`;

const barKey = { tested: 'a test touches or checks it', explored: 'only explored', rest: 'never used' };
const by = (verb: string, tests: string[]): string => (tests.length > 0 ? `${verb} by ${tests.join(', ')}` : '');
const joined = (...parts: string[]): string => parts.filter(Boolean).join('; ');

function ControlLine({ control }: { control: KnownControl }): ReactElement {
  const { words, touchedBy, checkedBy, tried, leftOut, hasBug, proposed } = control;
  const explored = leftOut ? `left alone: ${leftOut}` : tried.length > 0 ? 'explored' : '';
  const gap = joined(explored, proposed ? 'a test has been proposed' : '');
  return (
    <li>
      <span className={`badge ${isTested(control) ? 'passed' : 'inconclusive'}`}>
        {checkedBy.length > 0 ? 'checked' : touchedBy.length > 0 ? 'touched' : 'no test'}
      </span>
      <span>{words}</span>
      {hasBug && <span className="badge failed">bug</span>}
      <span className="muted">{joined(by('touched', touchedBy), by('checked', checkedBy)) || gap}</span>
    </li>
  );
}

function AreaLine({ area: { screen, controls, tested }, map }: { area: Area; map: AppMap }): ReactElement {
  const { heading = '', dialog = '', route, reachedBy = [], checkedBy = [] } = screen ?? {};
  const title = clip(dialog || heading, 70);
  const count = controls.length > 0 ? `${tested} of ${controls.length} controls tested` : 'no controls of its own';
  const explored = controls.filter((control) => !isTested(control) && control.tried.length > 0).length;
  const standing = checkedBy.length > 0 ? 'checked' : reachedBy.length > 0 ? 'reached' : 'no test';
  return (
    <details>
      <summary>
        <span className="coverage-name">
          <strong>{screen ? route : 'Controls that several screens share'}</strong>
          {title !== route && <span>{dialog ? `dialog: ${title}` : title}</span>}
        </span>
        {controls.some(({ hasBug }) => hasBug) && <span className="badge failed">bug</span>}
        {screen?.changedAtMs === map.updatedAtMs && <span className="badge healed">changed</span>}
        {screen && <span className={`badge ${reachedBy.length > 0 ? 'passed' : 'inconclusive'}`}>{standing}</span>}
        <span className="coverage-count">{count}</span>
        <svg className="coverage-bar" viewBox={`0 0 ${controls.length || 1} 1`} preserveAspectRatio="none">
          <title>{`${tested} tested, and ${explored} more explored`}</title>
          <rect className="explored" width={tested + explored} height={1} />
          <rect className="tested" width={tested} height={1} />
        </svg>
      </summary>
      <div className="coverage-body">
        {reachedBy.length > 0 && <p className="muted">{joined(by('Reached', reachedBy), by('checked', checkedBy))}</p>}
        <ul>
          {controls.map((control) => (
            <ControlLine key={control.id} control={control} />
          ))}
        </ul>
      </div>
    </details>
  );
}

export function CoverageMap({ map }: { map: AppMap }): ReactElement {
  const { areas, screens, controls } = coverageOf(map);
  const figures: [string, number, number][] = [
    ['Screens that tests reach', screens.reached, screens.known],
    ['Screens that tests check', screens.checked, screens.known],
    ['Controls that tests touch or check', controls.tested, controls.known],
    ['Controls only explored', controls.explored, controls.known],
  ];
  return (
    <div className="coverage">
      <dl className="coverage-figures">
        {figures.map(([label, part, whole]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              {formatNumber(part)} <small>of {formatNumber(whole)}</small>
            </dd>
          </div>
        ))}
      </dl>
      {map.tests.map(
        ({ name, problem, replayedAtMs }) =>
          problem && (
            <p key={name} className="muted">
              {`“${name}” counts ${replayedAtMs ? 'only as far as it got' : 'for nothing here'}: ${problem}`}
            </p>
          ),
      )}
      <p className="coverage-key">
        {Object.entries(barKey).map(([part, words]) => (
          <Fragment key={part}>
            <svg className="coverage-bar" aria-hidden="true">
              {part !== 'rest' && <rect className={part} width="100%" height="100%" />}
            </svg>
            {words}
          </Fragment>
        ))}
      </p>
      <div>
        {areas.map((area) => (
          <AreaLine key={area.screen?.id ?? ''} area={area} map={map} />
        ))}
      </div>
    </div>
  );
}
