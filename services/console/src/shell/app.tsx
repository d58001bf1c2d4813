import type { User } from '@qa-agent/api';
import { Component, type ReactNode, Suspense, useEffect, useMemo, useRef } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { useRead } from '../api/hooks.ts';
import { PlaceContext } from '../api/session.ts';
import { Failure, Loaded, Loading } from '../ui/states.tsx';
import { dropErrorToast, Toasts } from '../ui/toasts.tsx';
import { useAllDrafts, useUnsaved } from '../ui/unsaved.ts';
import { Routes } from './routes.tsx';
import { Sidebar } from './sidebar.tsx';
import { SignIn } from './sign-in.tsx';

/** Keeps the menu working when a page cannot be shown, as when an upgrade has replaced its script. */
class PageBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure error={error} onRetry={() => location.reload()} /> : this.props.children;
  }
}

/** Drafts end with the tab, whichever page is on show. */
function DraftGuard(): null {
  useUnsaved(useAllDrafts().count > 0);
  return null;
}

function Project({ user, project }: { user: User; project: string }): ReactNode {
  const place = useMemo(() => ({ user, project }), [user, project]);
  const [path] = useLocation();
  const [main, lastPath] = [useRef<HTMLElement>(null), useRef(path)];
  // As after loading a page, the keyboard goes on from the top of the new one.
  useEffect(() => {
    if (lastPath.current === path) return;
    lastPath.current = path;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    dropErrorToast();
  }, [path, main, lastPath]);
  return (
    <PlaceContext value={place}>
      <div className="shell">
        <a className="skip button" href="#content">
          Skip to the content
        </a>
        <Sidebar />
        <main id="content" tabIndex={-1} ref={main}>
          <PageBoundary key={path.split('/')[1]}>
            <Suspense fallback={<Loading />}>
              <Routes />
            </Suspense>
          </PageBoundary>
        </main>
      </div>
      <Toasts />
      <DraftGuard />
    </PlaceContext>
  );
}

function SignedIn({ user }: { user: User }): ReactNode {
  const first = user.projects.includes('default') ? 'default' : (user.projects[0] ?? 'default');
  return (
    <Switch>
      <Route path="/console/:project" nest>
        {({ project }) => <Project key={project} user={user} project={encodeURIComponent(project)} />}
      </Route>
      <Redirect to={`/console/${first}`} replace />
    </Switch>
  );
}

export function App(): ReactNode {
  const session = useRead('GET /v1/session');
  // A gateway that is away for a moment is for each page to report.
  const query = { data: session.data, error: session.data ? null : session.error, refetch: session.refetch };
  return (
    <Loaded query={query}>{({ user, oidc }) => (user ? <SignedIn user={user} /> : <SignIn oidc={oidc} />)}</Loaded>
  );
}
