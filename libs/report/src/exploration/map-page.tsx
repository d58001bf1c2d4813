// map.html: the screens and passages of an exploration, with what it found, doubted, left out and proposes.

import { basename } from 'node:path';
import type { AppMap, Bug, ExplorationMap, MappedScreen, Remark, TestResult } from '@qa-agent/proto';
import { clip } from '@qa-agent/text/clip';
import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { CoverageMap, coverageStyles } from '../coverage/index.ts';
import { theme } from '../html/theme.ts';
import { artifactPath } from '../run-folder.ts';
import { countOf } from '../wording.ts';
import { card, layOut } from './map-layout.ts';
import { figuresOf, heldWritesNote, type Proposal, screenName } from './wording.ts';

const styles = `${theme}
main { max-width: 1210px; margin: auto; padding: 24px; display: grid; gap: 20px; }
section { background: var(--card); border: 1px solid var(--line); border-radius: 10px; padding: 16px 20px; min-width: 0; }
h1 { font-size: 20px; } h2 { font-size: 15px; margin-bottom: 8px; }
li { padding: 7px 0; border-top: 1px solid var(--line); } li .badge { margin-right: 8px; }
p a, li a { color: var(--accent); } li ol { margin: 4px 0 4px 22px; list-style: decimal; } li li { border: 0; padding: 0; }
.drawing { width: 100%; } svg text { fill: var(--text); font-size: 12px; } svg text.muted { fill: var(--muted); font-size: 11px; }
.passage { fill: none; stroke: var(--muted); stroke-width: 1.3; opacity: .7; } marker path { fill: var(--muted); }
.screen rect { fill: var(--card); stroke: var(--line); stroke-width: 1.5; } .screen.failed rect { stroke: var(--failed); stroke-width: 2.5; }
.screen.failed text.muted { fill: var(--failed); }
${coverageStyles}`;

const policy = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self' file: data:";

function ScreenCard({ screen, x, y }: { screen: MappedScreen; x: number; y: number }): ReactElement {
  const { heading, dialog, route, tried, controls, bugIds, firstSeen } = screen;
  const bugs = bugIds.length > 0 ? ` · ${countOf(bugIds.length, 'bug')}` : '';
  return (
    <a href={artifactPath(firstSeen?.screenshotKey)} className={bugs ? 'screen failed' : 'screen'}>
      <title>{screenName(screen)}</title>
      <rect x={x} y={y} width={card.width} height={card.height} rx={8} />
      <image
        href={artifactPath(firstSeen?.screenshotKey)}
        x={x + 4}
        y={y + 4}
        width={card.width - 8}
        height={card.picture - 4}
      />
      <text x={x + 8} y={y + card.picture + 16} fontWeight={600}>
        {clip(dialog || heading, 26)}
      </text>
      <text x={x + 8} y={y + card.picture + 32}>
        {clip(route, 29)}
      </text>
      <text
        x={x + 8}
        y={y + card.picture + 47}
        className="muted"
      >{`${tried} of ${controls} ${screen.hasChanged ? 'tried · changed' : 'controls tried'}${bugs}`}</text>
    </a>
  );
}

/** Only passages that lead further from the start are drawn, since the ways back would hide them. */
function Drawing({ map }: { map: ExplorationMap }): ReactElement {
  const { width, height, places } = layOut(map);
  const lines = map.passages.flatMap(({ from, to, action }) => {
    const [start, end] = [places[from], places[to]];
    if (!start || !end || end.y <= start.y) return [];
    const [x1, y1, x2, y2] = [start.x + card.width / 2, start.y + card.height, end.x + card.width / 2, end.y - 2];
    return (
      <path
        key={`${from} ${to}`}
        className="passage"
        markerEnd="url(#arrow)"
        d={`M${x1} ${y1}C${x1} ${y1 + 45} ${x2} ${y2 - 45} ${x2} ${y2}`}
      >
        <title>{action}</title>
      </path>
    );
  });
  return (
    <svg className="drawing" viewBox={`0 0 ${width} ${height}`} aria-label="The screens, and the passages between them">
      <marker id="arrow" viewBox="0 0 8 8" refX={7} refY={4} markerWidth={7} markerHeight={7} orient="auto">
        <path d="M0 0L8 4L0 8z" />
      </marker>
      {lines}
      {map.screens.map((screen, at) => (
        <ScreenCard
          key={screenName(screen) + screen.heading}
          screen={screen}
          x={places[at]?.x ?? 0}
          y={places[at]?.y ?? 0}
        />
      ))}
    </svg>
  );
}

function Part({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  return (
    children.length > 0 && (
      <section>
        <h2>{`${title} (${children.length})`}</h2>
        <ul>{children}</ul>
      </section>
    )
  );
}

function bugItem({ id, severity, title, observed, steps, attachments }: Bug): ReactElement {
  return (
    <li key={id}>
      <span className="badge failed">{severity}</span>
      <strong>{title}</strong>
      <p className="muted">{observed}</p>
      <ol>
        {[...steps.entries()].map(([number, step]) => (
          <li key={number}>{step}</li>
        ))}
      </ol>
      <p>
        {attachments.map(({ name, key }) => (
          <a key={name} href={artifactPath(key)} style={{ marginRight: 14 }}>
            {name}
          </a>
        ))}
      </p>
    </li>
  );
}

export function mapPage(
  { name, bugs, warnings }: TestResult,
  map: ExplorationMap,
  known: AppMap | undefined,
  proposals: Proposal[],
): string {
  const remarkItem = ({ screen, subject, why }: Remark): ReactElement => (
    <li key={subject + why}>
      {subject}{' '}
      <span className="muted">
        on {screenName(map.screens[screen])}: {why}
      </span>
    </li>
  );
  const page = (
    <html lang="en">
      <head>
        <meta charSet="utf-8" />
        <meta httpEquiv="Content-Security-Policy" content={policy} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${name} · QA Agent`}</title>
        <style>{styles}</style>
      </head>
      <body>
        <main>
          <header>
            <h1>{name}</h1>
            {map.asked?.brief && <p>“{map.asked.brief}”</p>}
            <p className="muted">
              {figuresOf(map, bugs.length)} <a href="report.html">Every step</a>
            </p>
            {[...warnings, ...(map.heldWrites ? [heldWritesNote] : [])].map((note) => (
              <p key={note} className="muted">
                {note}
              </p>
            ))}
          </header>
          <Part title="Bugs">{bugs.map(bugItem)}</Part>
          {known && (
            <section>
              <h2>Coverage</h2>
              <CoverageMap map={known} />
            </section>
          )}
          <Part title="Proposed tests">
            {proposals.map(({ name: flow, file }) => (
              <li key={file}>
                <a href={`proposed/${basename(file)}`}>{flow}</a>
              </li>
            ))}
          </Part>
          <section>
            <h2>Screens of this exploration</h2>
            <Drawing map={map} />
          </section>
          <Part title="Doubts">{map.doubts.map(remarkItem)}</Part>
          <Part title="Left out">{map.leftOut.map(remarkItem)}</Part>
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
