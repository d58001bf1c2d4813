// What the tests of an unfinished run have done so far, from its stream of events.

import { decode } from '@qa-agent/api';
import { type RunEvent, RunEventSchema, type StepResult, type TestResult } from '@qa-agent/proto';
import { useEffect, useState } from 'react';

export interface LiveTest {
  steps: StepResult[];
  /** The step that a model is working on. */
  current?: StepResult;
  ended?: TestResult;
}

export type LiveTests = Record<number, LiveTest | undefined>;

function withEvent(tests: LiveTests, { position, what }: RunEvent): LiveTests {
  const test = tests[position] ?? { steps: [] };
  switch (what.case) {
    case 'testStarted':
      return { ...tests, [position]: { steps: [] } };
    case 'acted':
      return { ...tests, [position]: { ...test, current: what.value } };
    case 'stepEnded':
      return { ...tests, [position]: { steps: [...test.steps, what.value] } };
    case 'testEnded':
      return { ...tests, [position]: { steps: [], ended: what.value } };
    default:
      return tests;
  }
}

/** The browser reconnects by itself, and the gateway goes on from the last event that it sent. */
export function useLiveTests(url: string | undefined): LiveTests {
  const [tests, setTests] = useState<LiveTests>({});
  useEffect(() => {
    if (!url) return undefined;
    setTests({});
    const source = new EventSource(url);
    source.addEventListener('progress', ({ data }) => {
      const event = decode(RunEventSchema, JSON.parse(data));
      setTests((old) => withEvent(old, event));
    });
    source.addEventListener('ended', () => source.close());
    return () => source.close();
  }, [url]);
  return tests;
}
