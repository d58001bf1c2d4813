import { Fragment, type ReactNode } from 'react';

/** Labels beside their texts. Those with no text are left out. */
export function Fields({ fields }: { fields: Record<string, string | undefined> }): ReactNode {
  const filled = Object.entries(fields).filter(([, text]) => text);
  if (filled.length === 0) return null;
  return (
    <dl className="fields">
      {filled.map(([label, text]) => (
        <Fragment key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </Fragment>
      ))}
    </dl>
  );
}

/** Two texts side by side, the second in the colour of what surrounds it. */
export function Comparison({ sides }: { sides: Record<string, string> }): ReactNode {
  if (!Object.values(sides).some(Boolean)) return null;
  return (
    <dl className="comparison">
      {Object.entries(sides).map(([label, text]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text || '—'}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Warnings({ warnings }: { warnings: string[] }): ReactNode {
  return [...new Set(warnings)].map((warning) => (
    <p key={warning} className="notice inconclusive">
      <b>Warning</b> {warning}
    </p>
  ));
}
