import { decode } from '@qa-agent/api';
import { GoldenCaseSchema } from '@qa-agent/proto';
import { Gem } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { FormAction, listFrom, nameRule } from '../../ui/action.tsx';
import { SelectField, TextField } from '../../ui/form.tsx';

export function AddToGolden({
  run,
  position,
  didPass,
}: {
  run: string;
  position: number;
  didPass: boolean;
}): ReactNode {
  const [, navigate] = useLocation();
  return (
    <FormAction
      label="Add to a golden set"
      title="Add to a golden set"
      submit="Add and label"
      icon={Gem}
      kind="quiet"
      needs="runner"
      initial={{ set: 'main', tags: '', app: 'broken' }}
      run={async (api, { set, tags, app }) => {
        const body = { run, test: position, tags: listFrom(tags), falseAlarm: !didPass && app === 'healthy' };
        const { cases, known } = await api('POST golden/{set}/runs', { set, body });
        if (cases[0]) return `/golden/${set}/${decode(GoldenCaseSchema, cases[0]).id}`;
        const why =
          known > 0
            ? `${set} has this test of this run already, with its labels`
            : 'none of its steps passed or failed';
        throw new Error(`Nothing was added, because ${why}.`);
      }}
      onDone={(page) => navigate(page)}
    >
      {(bind) => (
        <>
          <p>Its screens are kept for good, and new models and prompts are scored against them.</p>
          <TextField label="Golden set" {...nameRule} hint="A new name makes a new set." {...bind('set')} />
          <TextField label="Tags (optional)" {...bind('tags')} />
          {!didPass && (
            <SelectField
              label="The app was"
              options={{ broken: 'Broken: the agent was right', healthy: 'Healthy: this was a false alarm' }}
              {...bind('app')}
            />
          )}
        </>
      )}
    </FormAction>
  );
}
