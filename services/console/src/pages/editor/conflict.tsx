import type { TestView } from '@qa-agent/api';
import { type ReactNode, useMemo } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/page.tsx';
import { changedLines, mergeTests } from './merge-tests.ts';
import { type Editing, normalized } from './use-draft.ts';

/** Someone else has saved the test while it was being edited here. No choice saves anything. */
export function Conflict({ test, editing }: { test: TestView & { source: string }; editing: Editing }): ReactNode {
  const { base, source, startFrom } = editing;
  const theirs = useMemo(() => normalized(test.source), [test.source]);
  const both = useMemo(() => mergeTests(base, source, theirs), [base, source, theirs]);
  const lines = changedLines(base, theirs);
  return (
    <Notice tone="inconclusive">
      <div className="stack conflict">
        <p>
          <b>{test.updatedBy} has saved this test since you began.</b>{' '}
          {both.clashes &&
            'You both changed the same part. Combined, such a step is there twice, and any other value is yours.'}
        </p>
        {lines.length > 0 && <pre>{lines.join('\n')}</pre>}
        <div className="row">
          <Button kind="primary" onClick={() => startFrom(test, both.value)}>
            Combine both
          </Button>
          <Button onClick={() => startFrom(test, source)}>Keep only mine</Button>
          <Button onClick={() => startFrom(test)}>Take only theirs</Button>
        </div>
      </div>
    </Notice>
  );
}
