import type { Api, Draft, JsonOf, TestView } from '@qa-agent/api';
import type { BundleUploadSchema } from '@qa-agent/proto';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Check, FlaskConical } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi, useChange } from '../../api/hooks.ts';
import { useMay } from '../../api/session.ts';
import { FormAction } from '../../ui/action.tsx';
import { Button } from '../../ui/button.tsx';
import { useSettled } from '../../ui/filters.tsx';
import { Card, Notice } from '../../ui/page.tsx';
import { PathQuestion } from '../../ui/path-question.tsx';
import { Conflict } from './conflict.tsx';
import { phases, readDraft, stepAtLine, unreadableSteps, writeDraft } from './draft.ts';
import { type RewordedGoal, rewordedGoals, withoutPaths } from './reworded.ts';
import { StepList } from './step-list.tsx';
import { TestDetails } from './test-details.tsx';
import { AttachContext, inProject } from './test-files.tsx';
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

const withFiles = (path: string, source: string, files: Editing['files']): Draft => ({
  ...{ path, source },
  files: Object.fromEntries(Object.entries(files).map(([name, base64]) => [inProject(path, name), base64])),
});

/** By the id of the step that each is in. Those of the test as a whole are under `undefined`. */
function useProblems(
  path: string,
  { draft, source, files }: Editing,
  isShown: boolean,
): Map<number | undefined, string> {
  const [api, settled] = [useApi(), useSettled(source, 500)];
  const { data } = useQuery({
    queryKey: ['check', path, settled],
    queryFn: async ({ signal }) => ({
      settled,
      ...(await api('POST tests/check', { body: withFiles(path, settled, files), signal })),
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
    return new Map([...problems, ...unreadableSteps(draft)]);
  }, [data, source, draft, path]);
}

function pathFor(name: string, suffix: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return `${[...[...words.join('-')].slice(0, 40), words.length > 0 ? '-' : '', suffix].join('')}.qa.yaml`;
}

/** With no `test`, it makes one. `name` is what its draft is kept under. */
export default function Editor({ name, test }: { name: string; test?: TestView & { source: string } }): ReactNode {
  const [mayEdit, [, navigate]] = [useMay('author'), useLocation()];
  const editing = useDraft(name, test ?? blank);
  const { draft, source, base, files, isChanged, change, startFrom } = editing;
  const [suffix] = useState(() => Date.now().toString(36));
  const [path, revision] = test ? [test.path, editing.revision] : [pathFor(draft.name, suffix), ''];
  // A new test is all problems until it has been filled in.
  const [hasTried, setTried] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const [question, setQuestion] = useState<{ goals: RewordedGoal[]; approve: boolean }>();
  const problems = useProblems(path, editing, mayEdit && (test ? isChanged : hasTried));

  async function compile(api: Api, source: string): Promise<JsonOf<typeof BundleUploadSchema>> {
    setTried(true);
    if (unreadableSteps(draft).size > 0) throw new Error(mendFirst);
    const { upload } = await api('POST tests/check', { body: withFiles(path, source, files) });
    if (!upload) throw new Error(mendFirst);
    return upload;
  }
  const trial = useChange(
    async (api, source: string) =>
      api('POST runs', { body: { upload: await compile(api, source), frozen: true, trial: true } }),
    { quiet: true },
  );
  const save = useChange(
    async (api, { source, revision, approve }: { source: string; revision: string; approve: boolean }) => {
      await compile(api, source);
      const body = { ...withFiles(path, source, files), revision, approve, takeOver: test?.master === 'repository' };
      return { ...(await api('PUT tests', { body })), source };
    },
    {
      done: 'The test is saved',
      quiet: true,
      onDone(saved): void {
        editing.noteSaved(saved);
        if (!test && location.pathname.endsWith(`/tests/${name}`)) navigate(`/tests/${saved.id}`);
      },
    },
  );
  const isOvertaken = test && editing.isOvertaken && !save.isPending;

  function tryOut(): void {
    if (save.isError) save.reset();
    trial.mutate(source);
  }
  /** What is said of a text holds only until that is edited. */
  function statusLine(): ReactNode {
    if (isOvertaken)
      return (
        <span className="bar-problem">Not saved: {test.updatedBy} has saved another version. Choose at the top.</span>
      );
    const isCurrent = save.variables?.source === source && save.variables.revision === revision;
    const error = (isCurrent && save.error) || (trial.variables === source && trial.error);
    if (error)
      return (
        <span className="bar-problem" role="alert">
          {error.message}
        </span>
      );
    if (trial.data && trial.variables === source) return <Trial id={trial.data.id} isSaved={!isChanged} />;
    if (!isChanged) return null;
    return `Not saved yet. ${trial.data ? 'These steps have not been tried.' : 'Only an approved test is scheduled.'}`;
  }

  function askOrSave(approve: boolean): void {
    const goals = rewordedGoals(readDraft(base), draft);
    if (goals.length > 0) setQuestion({ goals, approve });
    else save.mutate({ source, revision, approve });
  }
  function saveWithout(dropped: number[], approve: boolean): void {
    const answered = withoutPaths(draft, dropped);
    change(answered);
    save.mutate({ source: writeDraft(answered), revision, approve });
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
      {isOvertaken && <Conflict test={test} editing={editing} />}
      {problems.has(undefined) && <Notice tone="failed">{problems.get(undefined)}</Notice>}
      <AttachContext value={editing.attach}>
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
          <TestDetails draft={draft} path={path} storedName={test?.name} onChange={change} />
        </fieldset>
      </AttachContext>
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
          <p role="status">{statusLine()}</p>
          {isChanged && (
            <FormAction
              label="Discard"
              title="Discard your edits?"
              kind="quiet"
              danger
              needs="author"
              run={async () => startFrom(test ?? blank)}
            >
              They cannot be brought back.
            </FormAction>
          )}
          <Button icon={FlaskConical} busy={trial.isPending} onClick={tryOut}>
            Try it
          </Button>
          <Button disabled={!isChanged} busy={save.isPending} onClick={() => askOrSave(false)}>
            Save
          </Button>
          <Button
            kind="primary"
            icon={Check}
            disabled={!isChanged}
            busy={save.isPending}
            onClick={() => askOrSave(true)}
          >
            Save and approve
          </Button>
        </div>
      )}
    </>
  );
}
