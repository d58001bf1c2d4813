import type { LastPass } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { describeWrite } from '../grounds.ts';
import { describeEffect } from './action-moment.tsx';
import { Fields } from './labelled-text.tsx';
import { Screenshot } from './screenshot.tsx';

/** The same step when its test last passed, to set beside what went wrong. */
export function LastPassMoment({ lastPass }: { lastPass: LastPass }): ReactNode {
  const { runId, startedAtMs, screen, action, effect } = lastPass;
  return (
    <div className="moment passed">
      <Screenshot screen={screen} />
      <div className="story">
        <header>
          <span className="badge">When it last passed</span>
          <span className="time">{new Date(startedAtMs).toLocaleString()}</span>
        </header>
        <Fields
          fields={{
            Action: action,
            Effect: effect && describeEffect(effect),
            Sent: effect?.sent.map(describeWrite).join('\n'),
            Run: runId,
          }}
        />
      </div>
    </div>
  );
}
