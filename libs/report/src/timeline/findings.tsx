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

/** An audit's findings, each marked on its screenshot, and what it could not check. */
export function Findings({ audit: { findings, unchecked, screens } }: { audit: RunAudit }): ReactNode {
  const [chosen, choose] = useState(0);
  const shown = findings[chosen];
  return (
    <>
      <p className="findings-summary">
        {findings.length === 0 ? 'No findings' : countOf(findings.length, 'finding')} on {countOf(screens, 'screen')}.
      </p>
      {shown && (
        <div className="findings">
          <ul aria-label="Findings">
            {[...findings.entries()].map(([position, { area, rule, message, pages }]) => (
              <li key={position}>
                <button type="button" aria-pressed={position === chosen} onClick={() => choose(position)}>
                  <small>
                    {area} · {rule}
                    {pages > 1 && ` · ${pages} pages`}
                  </small>
                  {message}
                </button>
              </li>
            ))}
          </ul>
          <Detail key={chosen} finding={shown} />
        </div>
      )}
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
