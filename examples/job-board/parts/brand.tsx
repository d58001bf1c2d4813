import type { ReactElement } from 'react';
import { Icon } from './icon.tsx';

export function Brand(): ReactElement {
  return (
    <p className="brand">
      <Icon name="sunrise" /> Worklark
    </p>
  );
}
