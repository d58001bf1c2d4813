import type { TestResult } from '@qa-agent/proto';
import { type ReactNode, useState } from 'react';
import { attemptsOf, firstFailure, testVerdict } from '../outcome.ts';
import { Choices } from '../timeline/choices.tsx';
import { Timeline } from '../timeline/timeline.tsx';
import { testTitle } from '../wording.ts';

/** A flaky test opens on its first failure, which is what there is to look into. */
export function Attempts({ test }: { test: TestResult }): ReactNode {
  const attempts = attemptsOf(test);
  const flaky = firstFailure(test);
  const [chosen, choose] = useState(String(attempts.indexOf(flaky ?? test)));
  if (attempts.length === 1) return <Timeline test={test} />;
  const options = attempts.map((one, at) => ({ value: String(at), label: `Attempt ${at + 1}: ${testVerdict(one)}` }));
  return (
    <>
      <div className="attempts">
        {flaky && <span className="badge flaky">flaky</span>}
        <span>{flaky ? 'It passed only on a retry.' : 'No attempt passed.'}</span>
        <Choices options={options} chosen={chosen} onChoose={choose} />
      </div>
      <Timeline key={chosen} test={attempts[Number(chosen)] ?? test} />
    </>
  );
}

export function Skipped({ test }: { test: TestResult }): ReactNode {
  return (
    <article className="timeline">
      <header>
        <h2>
          {testTitle(test)}
          <span className="badge skipped">skipped</span>
        </h2>
        <p className="facts-line">
          <code>{test.location?.file}</code>
        </p>
      </header>
      <p className="notice skipped">{test.reason}</p>
    </article>
  );
}
