import type { Api, JsonOf, TestView } from '@qa-agent/api';
import type { BundleUploadSchema } from '@qa-agent/proto';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check, FlaskConical } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi, useChange } from '../../api/hooks.ts';
import { useMay, useProject } from '../../api/session.ts';
import { Button } from '../../ui/button.tsx';
import { useSettled } from '../../ui/filters.tsx';
import { Card, Notice } from '../../ui/page.tsx';
import { PathQuestion } from '../../ui/path-question.tsx';
import { phases, readDraft, stepAtLine, writeDraft } from './draft.ts';
import { type RewordedGoal, rewordedGoals, withoutPaths } from './reworded.ts';
import { StepList } from './step-list.tsx';
import { TestDetails } from './test-details.tsx';
import { Trial } from './trial.tsx';
import { type Editing, useDraft } from './use-draft.ts';

const blank = { source: 'name: ""\nurl: ""\nsteps:\n  - do: ""\n  - expect: ""\n', revision: '' };
const mendFirst = 'Mend the problems that are marked first.';
const headings = {
  setup: { title: 'Before', about: 'Prepares what the steps need.', prefix: 'setup step ' },
  steps: {
    title: 'Steps',
    about: 'Say what to do and what must be true, as you would to a colleague.',
    prefix: 'step ',
  },
  teardown: { title: 'Afterwards', about: 'Cleans up, even if a step has failed.', prefix: 'teardown step ' },
};

/** By the id of the step that each is in. Those of the test as a whole are under `undefined`. */
function useProblems(path: string, { draft, source }: Editing, isShown: boolean): Map<number | undefined, string> {
  const [api, settled] = [useApi(), useSettled(source, 500)];
  const { data } = useQuery({
    queryKey: ['check', path, settled],
    queryFn: async ({ signal }) => ({
      settled,
      ...(await api('POST tests/check', { body: { path, source: settled }, signal })),
    }),
    placeholderData: keepPreviousData,
    enabled: isShown,
  });
  return useMemo(() => {
    const problems = new Map<number | undefined, string>();
    for (const { file, line, cause } of data?.settled === source ? data.problems : []) {
      const id = file === path ? stepAtLine(draft, line) : undefined;
      problems.set(id, [problems.get(id), file === path ? cause : `${file}: ${cause}`].filter(Boolean).join('\n'));
    }
    return problems;
  }, [data, source, draft, path]);
}

function pathFor(name: string, suffix: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[...[...words.join('-')].slice(0, 40), words.length > 0 ? '-' : '', suffix].join('')}.qa.yaml`;
}

export default function Editor({ test }: { test?: TestView & { source: string } }): ReactNode {
  const [project, mayEdit, [, navigate]] = [useProject(), useMay('author'), useLocation()];
  const editing = useDraft(`${project}.${test?.id ?? 'new'}`, test ?? blank);
  const { draft, source, revision, base, isChanged, change, startFrom } = editing;
  const [suffix] = useState(() => Date.now().toString(36));
  const path = test?.path ?? pathFor(draft.name, suffix);
  // A new test is all problems until it has been filled in.
  const [hasTried, setTried] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const [question, setQuestion] = useState<{ goals: RewordedGoal[]; approve: boolean }>();
  const problems = useProblems(path, editing, mayEdit && (test ? isChanged : hasTried));

  async function compile(api: Api, source: string): Promise<JsonOf<typeof BundleUploadSchema>> {
    setTried(true);
    const { upload } = await api('POST tests/check', { body: { path, source } });
    if (!upload) throw new Error(mendFirst);
    return upload;
  }
  const trial = useChange(async (api) =>
    api('POST runs', { body: { upload: await compile(api, source), frozen: true } }),
  );
  const save = useChange(
    async (api, { source, approve }: { source: string; approve: boolean }) => {
      await compile(api, source);
      const body = { path, source, revision, approve, takeOver: test?.master === 'repository' };
      return { ...(await api('PUT tests', { body })), source };
    },
    {
      done: 'The test is saved',
      onDone(saved): void {
        startFrom(test ? { source: saved.source, revision: saved.revision } : blank);
        if (!test) navigate(`/tests/${saved.id}`);
      },
    },
  );

  function askOrSave(approve: boolean): void {
    const goals = rewordedGoals(readDraft(base), draft);
    if (goals.length > 0) setQuestion({ goals, approve });
    else save.mutate({ source, approve });
  }
  function saveWithout(dropped: number[], approve: boolean): void {
    const answered = withoutPaths(draft, dropped);
    change(answered);
    save.mutate({ source: writeDraft(answered), approve });
  }

  const shownPhases = phases.filter((phase) => showsAll || phase === 'steps' || draft[phase].length > 0);
  return (
    <>
      {isChanged && test?.master === 'repository' && (
        <Notice tone="inconclusive">
          This test comes from the repository {test.repository}. Once you save it here, the console is its master
          instead.
        </Notice>
      )}
      {isChanged && test && test.revision !== revision && (
        <Notice tone="inconclusive">
          {test.updatedBy} has saved this test since you began. Note your changes, and discard them to get that version.
        </Notice>
      )}
      {problems.has(undefined) && <Notice tone="failed">{problems.get(undefined)}</Notice>}
      <fieldset className="editor" disabled={!mayEdit} aria-label="The test">
        <div className="stack">
          {shownPhases.map((phase) => (
            <Card key={phase} title={headings[phase].title} about={headings[phase].about}>
              <StepList
                steps={draft[phase]}
                prefix={headings[phase].prefix}
                problems={problems}
                onChange={(steps) => change({ [phase]: steps })}
              />
            </Card>
          ))}
          {shownPhases.length < phases.length && (
            <div className="step-adders">
              <Button kind="quiet" onClick={() => setShowsAll(true)}>
                Add steps before or afterwards
              </Button>
            </div>
          )}
        </div>
        <TestDetails draft={draft} storedName={test?.name} onChange={change} />
      </fieldset>
      {question && (
        <PathQuestion
          goals={question.goals}
          submit={question.approve ? 'Save and approve' : 'Save'}
          onAnswer={(dropped) => saveWithout(dropped, question.approve)}
          onClose={() => setQuestion(undefined)}
        />
      )}
      {mayEdit && (
        <div className="card save-bar">
          <p role="status">
            {trial.data ? (
              <Trial id={trial.data.id} />
            ) : (
              isChanged && 'Not saved yet. Only an approved test is scheduled.'
            )}
          </p>
          {isChanged && (
            <Button kind="quiet" onClick={() => startFrom(test ?? blank)}>
              Discard
            </Button>
          )}
          <Button icon={FlaskConical} busy={trial.isPending} onClick={() => trial.mutate()}>
            Try it
          </Button>
          <Button
            disabled={!isChanged}
            busy={save.isPending && !save.variables.approve}
            onClick={() => askOrSave(false)}
          >
            Save
          </Button>
          <Button
            kind="primary"
            icon={Check}
            disabled={!isChanged}
            busy={save.isPending && save.variables.approve}
            onClick={() => askOrSave(true)}
          >
            Save and approve
          </Button>
        </div>
      )}
    </>
  );
}
