import type { AuditFinding } from '@qa-agent/proto';
import { type ReactNode, useState } from 'react';
import { FindingBrowser } from '../timeline/findings.tsx';
import { type Spread, whereIn } from './grid.ts';
import { localeName } from './locale-name.ts';

export function LocaleFindings({ found, locales }: { found: Spread<AuditFinding>[]; locales: string[] }): ReactNode {
  const [locale, setLocale] = useState('');
  const countIn = (one: string): number => found.filter(({ showings }) => showings.has(one)).length;
  const listed = found.flatMap((spread) => {
    const finding = locale ? spread.showings.get(locale) : spread.item;
    return finding ? { finding, note: `${finding.rule} · ${whereIn(spread)}` } : [];
  });
  if (found.length === 0) return <p className="muted">Nothing was found wrong with a translation.</p>;
  return (
    <section>
      <header>
        <select aria-label="Locale" value={locale} onChange={(event) => setLocale(event.target.value)}>
          <option value="">All locales ({found.length})</option>
          {locales.filter(countIn).map((one) => (
            <option key={one} value={one}>
              {one}, {localeName(one)} ({countIn(one)})
            </option>
          ))}
        </select>
        <p className="muted">They change no verdict, and are not filed.</p>
      </header>
      <FindingBrowser key={locale} listed={listed} />
    </section>
  );
}
