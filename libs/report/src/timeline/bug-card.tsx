import type { Attachment, Bug } from '@qa-agent/proto';
import { type ReactNode, useContext } from 'react';
import { bugLabel, bugStatus } from '../bug-wording.ts';
import { Disclosure } from './disclosure.tsx';
import { EvidenceContext } from './evidence.ts';
import { Comparison } from './labelled-text.tsx';

const isPicture = ({ name }: Attachment): boolean => /\.(jpg|webp|gif)$/.test(name);

export function BugCard({ bug, confirmed }: { bug: Bug; confirmed: boolean }): ReactNode {
  const { screenshotUrl: urlOf, bugLink } = useContext(EvidenceContext);
  const files = bug.attachments.filter((attachment) => !isPicture(attachment));
  return (
    <section className={`bug ${confirmed ? 'failed' : 'inconclusive'}`}>
      <header>
        <h3>
          <span className="badge">{bugLabel(bug, confirmed)}</span>
          {bug.title}
        </h3>
        <p className="facts-line">
          <code>{bug.id}</code>
          {bugLink?.(bug.id)}
          <span>{bugStatus(bug, confirmed)}</span>
          {bug.byModel && <span>Found by a model</span>}
          {bug.sighting?.build && <span>Build: {bug.sighting.build}</span>}
          {bug.filings.map(
            ({ tracker, url }) =>
              /^(https?|file):/.test(url) && (
                <a key={tracker} href={url}>
                  Filed in {tracker}
                </a>
              ),
          )}
        </p>
      </header>
      <Comparison sides={{ Expected: bug.expected, Observed: bug.observed }} />
      <ol>
        {bug.steps.map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
      <div className="pictures">
        {bug.attachments.filter(isPicture).map(({ name, key, caption }) => (
          <figure key={name} className="shot">
            <a href={urlOf(key)}>
              <img src={urlOf(key)} alt={caption} />
            </a>
            <figcaption>
              <span>{caption}</span>
            </figcaption>
          </figure>
        ))}
      </div>
      <p className="facts-line">
        {files.map(({ name, key }) => (
          <a key={name} href={urlOf(key)}>
            {name}
          </a>
        ))}
      </p>
      <Disclosure summary="A test that reproduces it">
        <pre>{bug.testFile}</pre>
      </Disclosure>
    </section>
  );
}
