import type { UseQueryResult } from '@tanstack/react-query';
import { CloudOff, type LucideIcon, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { Notice } from './page.tsx';

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps): ReactNode {
  return (
    <div className="empty">
      <span className="empty-icon">
        <Icon />
      </span>
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
      <span />
    </div>
  );
}

export function Failure({ error, onRetry }: { error: Error; onRetry(): void }): ReactNode {
  const retry = (
    <Button icon={RotateCw} onClick={onRetry}>
      Try again
    </Button>
  );
  return (
    <div className="failure" role="alert">
      <Empty icon={CloudOff} title="This could not be loaded" action={retry}>
        {error.message}
      </Empty>
    </div>
  );
}

interface LoadedProps<Reply> {
  query: Pick<UseQueryResult<Reply>, 'data' | 'error'> & { refetch(): unknown };
  children(reply: Reply): ReactNode;
}

/** Shows that a query is loading, why it failed, or its reply. */
export function Loaded<Reply>({ query: { data, error, refetch }, children }: LoadedProps<Reply>): ReactNode {
  if (data === undefined) return error ? <Failure error={error} onRetry={() => refetch()} /> : <Loading />;
  return (
    <>
      {error && <Notice tone="inconclusive">This may be out of date. {error.message}</Notice>}
      {children(data)}
    </>
  );
}
