// The project's tests that an exploration starts from.
import { create } from '@bufbuild/protobuf';
import { type Bundle, type Exploration, MappedTestSchema, TargetSchema, type Test } from '@qa-agent/proto';
import { type BundleOptions, loadBundle } from '@qa-agent/test-language';
import { BadInput } from '../bad-input.ts';
import { readProjectTests } from '../project/read-tests.ts';

// They travel through a workflow's history in one piece.
const mostStarts = 200;

const originOf = (url = ''): string => (URL.canParse(url) ? new URL(url).origin : '');

/** A test writes, so it is never moved to a server that it was not written for. */
function runsThere({ target, url }: Test, { target: explored }: Test): boolean {
  // A test that names its target may still start on another server.
  const origins = [originOf(target?.url), originOf(url) || originOf(target?.url)];
  const isThere = Boolean(explored?.mobile) || origins.every((origin) => origin === originOf(explored?.url));
  return target?.name === explored?.name && isThere;
}

function whyUnused({ noRerun, skip }: Test, { starts }: Test): string {
  if (noRerun) return 'it says `rerun: false`';
  return skip ? 'it is skipped' : starts.length === mostStarts ? `only ${mostStarts} tests are taken` : '';
}

function leaveOut({ unusedTests }: Exploration, name: string, problem: string): void {
  unusedTests.push(create(MappedTestSchema, { name, problem }));
}

/** Of a test with a matrix or data, the first case stands for all. */
function add(into: Bundle, exploring: Test, asked: Exploration, from: Bundle): void {
  const differs = (name: string): boolean =>
    name in into.skills && JSON.stringify(into.skills[name]) !== JSON.stringify(from.skills[name]);
  const clash = Object.keys(from.skills).find(differs);
  const files = new Map(from.tests.toReversed().map((test) => [test.location?.file, test]));
  for (const test of [...files.values()].reverse()) {
    const problem = whyUnused(test, exploring) || (clash && `another skill is also named "${clash}"`);
    if (problem) {
      leaveOut(asked, test.name, problem);
      continue;
    }
    const { url, account, locks, hotspots, mailbox } = test.target ?? {};
    if (exploring.target) exploring.target.mailbox ??= mailbox;
    exploring.starts.push({ ...test, target: create(TargetSchema, { url, account, locks, hotspots }) });
    exploring.secretNames = [...new Set([...exploring.secretNames, ...test.secretNames])].sort();
    Object.assign(into, { skills: { ...into.skills, ...from.skills }, files: { ...into.files, ...from.files } });
  }
}

/** `moved` sends tests to the explored address, which is done only to those that `paths` names. */
export async function addStarts(
  bundle: Bundle,
  { given, moved, env }: { given: BundleOptions; moved: BundleOptions; env: NodeJS.ProcessEnv },
  paths: string[] | undefined,
): Promise<void> {
  const [exploring] = bundle.tests;
  const asked = exploring?.exploration;
  if (!exploring || !asked) return;
  if (paths) {
    const named = await loadBundle({ ...moved, paths });
    const stranger = named.tests.find(({ target }) => Boolean(target?.mobile) !== Boolean(exploring.target?.mobile));
    if (stranger) throw new BadInput(`--tests: "${stranger.name}" is a test of another kind of app; give --target`);
    return add(bundle, exploring, asked, named);
  }
  asked.hasAllTests = true;
  for (const { file, bundle: read, problem } of await readProjectTests(given.folder, env)) {
    const [test] = read?.tests ?? [];
    if (problem) leaveOut(asked, file, `it cannot be read: ${problem.split('\n')[0]}`);
    if (!test || !runsThere(test, exploring)) continue;
    await loadBundle({ ...given, filter: {}, paths: [file] }).then(
      (own) => add(bundle, exploring, asked, own),
      (error: Error) => leaveOut(asked, test.name, error.message.split('\n')[0] ?? ''),
    );
  }
}
