import type { TestResult } from '@qa-agent/proto';
import { testTitle, testVerdict } from '@qa-agent/report/timeline';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { runPage } from '../../shell/addresses.ts';
import { FormAction } from '../../ui/action.tsx';

/** Stands wherever a verdict advises `--accept`, which the console's users cannot type. */
export function AcceptChange({ run, position, test }: { run: string; position: number; test: TestResult }): ReactNode {
  const [, navigate] = useLocation();
  const isAdvised = [test, ...test.steps].some(({ reason }) => reason.includes('--accept'));
  if (testVerdict(test) === 'passed' || !isAdvised) return null;
  return (
    <FormAction
      label="Accept the change"
      title={`Is the app right in ${testTitle(test)}?`}
      submit="Run and accept"
      icon={Check}
      needs="author"
      run={(api) => api('POST runs/{run}/accept', { run, body: { position } })}
      onDone={({ id }) => navigate(runPage(id))}
    >
      The test runs again. If it passes, later runs must do what the app does in that run, and its steps list what
      changed. A server error or a failing check is never accepted.
    </FormAction>
  );
}
