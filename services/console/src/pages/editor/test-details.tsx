import type { ReactNode } from 'react';
import { useRead } from '../../api/hooks.ts';
import { SelectField, TextField } from '../../ui/form.tsx';
import { Card } from '../../ui/page.tsx';
import type { TestDraft } from './draft.ts';
import { NamedValues } from './named-values.tsx';
import { listIds } from './step-inputs.tsx';
import { fromTest } from './test-files.tsx';

interface Props {
  draft: TestDraft;
  path: string;
  /** What the stored test is called. */
  storedName?: string;
  onChange(fields: Partial<TestDraft>): void;
}

export function TestDetails({ draft, path, storedName, onChange }: Props): ReactNode {
  const { targets = [], skills = [], checks = [] } = useRead('GET library').data ?? {};
  const bind = (
    key: 'name' | 'url' | 'target' | 'owner' | 'tags',
  ): { value: string; onChange(value: string): void } => ({
    value: draft[key],
    onChange: (value) => onChange({ [key]: value }),
  });
  const named = [draft.target, ...targets.map(({ name }) => name)].filter(Boolean).map((name) => [name, name]);
  const isRenamed = storedName !== undefined && draft.name !== '' && draft.name !== storedName;
  return (
    <div className="stack">
      <Card title="About">
        <TextField
          label="Name"
          placeholder={storedName}
          hint={isRenamed && 'Its memory, history and mute go with it.'}
          {...bind('name')}
        />
        {named.length > 0 && (
          <SelectField
            label="App"
            options={{ '': "The project's default", ...Object.fromEntries(named) }}
            {...bind('target')}
          />
        )}
        <TextField label="Starts at" placeholder="https://app.example.com/login" {...bind('url')} />
        <TextField label="Owner" hint="The team that gets its bugs." {...bind('owner')} />
        <TextField label="Tags" hint="With commas between. Suites choose tests by tag." {...bind('tags')} />
      </Card>
      <Card title="Variables" about="Write ${name} in a step to use one.">
        <NamedValues noun="variable" values={draft.vars} onChange={(vars) => onChange({ vars })} />
      </Card>
      <datalist id={listIds.run}>
        {checks.map((check) => (
          <option key={check} value={fromTest(path, check)} />
        ))}
      </datalist>
      <datalist id={listIds.use}>
        {skills.map(({ name, path }) => (
          <option key={path} value={name} />
        ))}
      </datalist>
    </div>
  );
}
