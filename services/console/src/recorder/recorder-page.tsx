import { Lock } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useParams } from 'wouter';
import { useMay, useProject, useUser } from '../api/session.ts';
import { Page } from '../ui/page.tsx';
import { Empty } from '../ui/states.tsx';
import { Recorder } from './recorder.tsx';
import { connectStudio, type Surroundings } from './studio.ts';

export function RecorderPage(): ReactNode {
  const [{ id }, base, mayRecord] = [useParams(), `/v1/projects/${useProject()}/recorder`, useMay('author')];
  const user = useUser().name;
  const surroundings = useMemo(
    (): Surroundings => ({ base, user, studio: connectStudio(base), testPage: (savedAs) => `/tests/${savedAs}` }),
    [base, user],
  );
  if (mayRecord) return <Recorder surroundings={surroundings} id={id} />;
  return (
    <Page title="Record a test">
      <Empty icon={Lock} title="Recording needs the author role">
        An admin can give it to you.
      </Empty>
    </Page>
  );
}
