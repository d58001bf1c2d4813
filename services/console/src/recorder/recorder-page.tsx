import type { ReactNode } from 'react';
import { Page } from '../ui/page.tsx';

export function RecorderPage(): ReactNode {
  return <Page title="Record a test">The recorder is not part of this build.</Page>;
}
