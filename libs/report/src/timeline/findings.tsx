import type { AuditFinding, RunAudit } from '@qa-agent/proto';
import { type ReactNode, useState } from 'react';
import { countOf } from '../wording.ts';
import { Screenshot } from './screenshot.tsx';

function Detail({ finding: { message, place, helpUrl } }: { finding: AuditFinding }): ReactNode {
  const hasScreenshot = Boolean(place?.screen?.screenshotKey);
  return (
    <article aria-live="polite">
      <h3>{message}</h3>
      <p className="muted">
        In <bdi>{place?.test}</bdi>
        {place?.variant && ` (${place.variant})`}, at “<bdi>{place?.step}</bdi>”.{' '}
        {!hasScreenshot && 'No screenshot was kept of this screen. '}
        {hasScreenshot && place?.marks.length === 0 && 'It is of the whole page, or outside the screenshot. '}
        {helpUrl.startsWith('https://') && (
          <a href={helpUrl} target="_blank" rel="noreferrer">
            How to mend it
          </a>
        )}
      </p>
      <Screenshot screen={place?.screen} flaws={place?.marks} />
    </article>
  );
}

/** A list of findings, beside the chosen one on its screenshot. */
export function FindingBrowser({ listed }: { listed: { finding: AuditFinding; note: string }[] }): ReactNode {
  const [chosen, choose] = useState(0);
  const shown = listed[chosen];
  if (!shown) return null;
  return (
    <div className="findings">
      <ul aria-label="Findings">
        {[...listed.entries()].map(([position, { finding, note }]) => (
          <li key={position}>
            <button type="button" aria-pressed={position === chosen} onClick={() => choose(position)}>
              <small>{note}</small>
              {finding.message}
            </button>
          </li>
        ))}
      </ul>
      <Detail key={chosen} finding={shown.finding} />
    </div>
  );
}

const noteOn = ({ area, rule, pages }: AuditFinding): string =>
  `${area} · ${rule}${pages > 1 ? ` · ${pages} pages` : ''}`;

/** An audit's findings, each marked on its screenshot, and what it could not check. */
export function Findings({ audit: { findings, unchecked, screens } }: { audit: RunAudit }): ReactNode {
  return (
    <>
      <p className="findings-summary">
        {findings.length === 0 ? 'No findings' : countOf(findings.length, 'finding')} on {countOf(screens, 'screen')}.
      </p>
      <FindingBrowser listed={findings.map((finding) => ({ finding, note: noteOn(finding) }))} />
      {unchecked.length > 0 && (
        <section className="unchecked">
          <h3>Not checked</h3>
          <ul>
            {unchecked.map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
