import type { ReactElement, ReactNode } from 'react';
import type { SignedInVisit } from '../routes/route.ts';
import { Document } from './document.tsx';
import { Icon } from './icon.tsx';

export function SignedInPage({
  visit,
  title,
  children,
}: {
  visit: SignedInVisit;
  title: string;
  children: ReactNode;
}): ReactElement {
  const { Frame } = visit.design;
  return (
    <Document design={visit.design} title={title}>
      <Frame navigation={<Navigation visit={visit} />} account={<Account visit={visit} />}>
        {children}
      </Frame>
    </Document>
  );
}

function Navigation({ visit: { design, url } }: { visit: SignedInVisit }): ReactElement {
  const links = [
    { path: '/jobs', icon: 'search', label: design.labels.jobsLink },
    { path: '/saved', icon: 'bookmark', label: design.labels.savedLink },
    { path: '/applications', icon: 'send', label: 'Applications' },
  ] as const;
  return (
    <nav aria-label="Main">
      {links.map(({ path, icon, label }) => (
        <a key={path} href={path} aria-current={url.pathname === path ? 'page' : undefined}>
          <Icon name={icon} /> {label}
        </a>
      ))}
    </nav>
  );
}

function Account({ visit: { design, session } }: { visit: SignedInVisit }): ReactElement {
  return (
    <form className="account" method="post" action="/logout">
      <span className="avatar" data-initial={session.user[0]} aria-hidden="true" />
      <span>{session.user}</span>
      <button type="submit">{design.labels.signOut}</button>
    </form>
  );
}
