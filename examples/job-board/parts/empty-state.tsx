import type { ReactElement } from 'react';
import { Icon, type IconName } from './icon.tsx';

interface EmptyStateProps {
  icon: IconName;
  title: string;
  hint: string;
  hidden?: boolean;
}

export function EmptyState({ icon, title, hint, hidden }: EmptyStateProps): ReactElement {
  return (
    <div className="panel notice" hidden={hidden} data-empty-state>
      <Icon name={icon} />
      <p className="notice-title">{title}</p>
      <p className="muted">{hint}</p>
    </div>
  );
}
