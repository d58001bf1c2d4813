import { ChevronLeft } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'wouter';

interface PageProps {
  title: string;
  /** A line under the title. */
  about?: ReactNode;
  /** Beside the title. */
  status?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, about, status, back, actions, children }: PageProps): ReactNode {
  useEffect(() => {
    document.title = `${title} · QA Agent`;
  }, [title]);
  return (
    <div className="page">
      <header className="page-head">
        <div>
          {back && (
            <Link className="back" href={back.href}>
              <ChevronLeft />
              {back.label}
            </Link>
          )}
          <div className="row">
            <h1>{title}</h1>
            {status}
          </div>
          {about && <div className="about">{about}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

interface CardProps {
  title?: string;
  about?: ReactNode;
  actions?: ReactNode;
  /** With no padding, for a table. */
  flush?: boolean;
  children: ReactNode;
}

export function Card({ title, about, actions, flush, children }: CardProps): ReactNode {
  return (
    <section className="card">
      {title && (
        <header className="card-head">
          <div>
            <h2>{title}</h2>
            {about && <p className="about">{about}</p>}
          </div>
          {actions && <div className="row">{actions}</div>}
        </header>
      )}
      <div className={flush ? 'card-flush' : 'card-body'}>{children}</div>
    </section>
  );
}

export type Tone = 'passed' | 'failed' | 'inconclusive' | 'healed' | 'flaky' | 'learned' | 'skipped';

export function Badge({ tone = 'skipped', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return <span className={`badge ${tone}`}>{children}</span>;
}

export function Notice({ tone = 'learned', children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === 'failed' ? 'alert' : undefined}>
      {children}
    </div>
  );
}
