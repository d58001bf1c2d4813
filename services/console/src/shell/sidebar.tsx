import { countOf } from '@qa-agent/report/timeline';
import { LogOut, Menu, Monitor, Moon, Sun, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { flushSync } from 'react-dom';
import { Link, useLocation } from 'wouter';
import { useChange } from '../api/hooks.ts';
import { useMay, useProject, useRole, useUser } from '../api/session.ts';
import { IconButton } from '../ui/button.tsx';
import { Dialog } from '../ui/form.tsx';
import { useAllDrafts } from '../ui/unsaved.ts';
import { sections } from './sections.ts';
import { applyTheme, chosenTheme } from './theme.ts';

const themes = {
  system: { icon: Monitor, next: 'light' },
  light: { icon: Sun, next: 'dark' },
  dark: { icon: Moon, next: 'system' },
} as const;

function Account(): ReactNode {
  const [theme, setTheme] = useState(chosenTheme);
  const { icon, next } = themes[theme];
  const { name } = useUser();
  const [drafts, [isAsking, setAsking]] = [useAllDrafts(), useState(false)];
  // The drafts go first, so that leaving the page does not ask again.
  const signOut = useChange((api) => api('DELETE /v1/session').then(() => flushSync(drafts.drop)), {
    onDone: () => location.assign('/console/'),
  });
  function switchTheme(): void {
    applyTheme(next);
    setTheme(next);
  }
  return (
    <div className="account">
      <p>
        <b title={name}>{name}</b>
        <small>{useRole() ?? 'no role here'}</small>
      </p>
      <IconButton icon={icon} label={`Theme: ${theme}. Switch to ${next}`} repeats onClick={switchTheme} />
      <IconButton
        icon={LogOut}
        label="Sign out"
        onClick={() => (drafts.count > 0 ? setAsking(true) : signOut.mutate())}
      />
      {isAsking && (
        <Dialog
          title="Sign out?"
          submit="Discard them and sign out"
          danger
          busy={signOut.isPending}
          onSubmit={() => signOut.mutate()}
          onClose={() => setAsking(false)}
        >
          <p>You have unsaved edits of {countOf(drafts.count, 'test')}. The list of tests marks them.</p>
        </Dialog>
      )}
    </div>
  );
}

export function Sidebar(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [path, navigate] = useLocation();
  const [project, { projects }] = [useProject(), useUser()];
  const isAuthor = useMay('author');
  const isCurrent = (href: string): boolean => path === href || path.startsWith(`${href}/`);
  return (
    <header className="sidebar" data-open={isOpen}>
      <div className="wordmark">
        <img src="/assets/icon.svg" alt="" width={26} height={26} />
        QA Agent
        <IconButton icon={isOpen ? X : Menu} label="Menu" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      </div>
      <select
        className="input"
        aria-label="Project"
        value={project}
        onChange={(event) => navigate(`~/console/${event.target.value}`)}
      >
        {[...new Set([...projects, project])].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <nav aria-label="Pages">
        {sections.map(({ title, links }) => (
          <div key={title}>
            {title && <p className="sidebar-group">{title}</p>}
            {links
              .filter(({ forAuthors }) => isAuthor || !forAuthors)
              .map(({ href, label, icon: Icon }) => (
                <Link
                  key={href}
                  href={href}
                  aria-current={isCurrent(href) ? 'page' : undefined}
                  onClick={() => setOpen(false)}
                >
                  <Icon />
                  {label}
                </Link>
              ))}
          </div>
        ))}
      </nav>
      <Account />
    </header>
  );
}
