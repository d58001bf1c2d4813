import type { ActionRecord, ScreenRef } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { Elements } from './elements.tsx';
import { Screenshot } from './screenshot.tsx';
import { Traffic } from './traffic.tsx';

interface Props {
  /** The class that gives it its colour. */
  tint: string;
  label: string;
  time?: string;
  screen: ScreenRef | undefined;
  action?: ActionRecord;
  children: ReactNode;
}

/** One point on a timeline: a screen beside what happened on it. */
export function Moment({ tint, label, time, screen, action, children }: Props): ReactNode {
  return (
    <div className={`moment ${tint}`}>
      <Screenshot screen={screen} target={action?.bounds} after={action?.after} />
      <div className="story">
        <header>
          <span className="badge">{label}</span>
          {time && <span className="time">{time}</span>}
        </header>
        {children}
      </div>
      {action && <Traffic of={action} />}
      {screen?.treeKey && <Elements treeKey={screen.treeKey} target={action?.elementIndex} />}
    </div>
  );
}
