import { printable, testTitle, toJsonIdentity } from '@qa-agent/report';
import { type LocalRunOptions, listTests } from '@qa-agent/runner';
import { print, printJson } from '../print.ts';

/** `run --list`. */
export async function list(
  options: Omit<LocalRunOptions, 'env' | 'stream' | 'interruption'> & { json?: boolean },
): Promise<number> {
  const { tests, skipped } = await listTests({ ...options, env: process.env, stream: process.stderr });
  const all = [...tests.map((test) => ({ test, skip: '' })), ...skipped.map((test) => ({ test, skip: test.reason }))];
  if (options.json)
    return printJson({ tests: all.map(({ test, skip }) => ({ ...toJsonIdentity(test), skip: skip || undefined })) });
  const files = new Set(all.map(({ test }) => test.location?.file)).size;
  const lines = all.map(
    ({ test, skip }) => `${test.location?.file}  ${testTitle(test)}${skip && `  skipped: ${skip}`}`,
  );
  const total = `${all.length} test${all.length === 1 ? '' : 's'} in ${files} file${files === 1 ? '' : 's'}`;
  return print([...lines.map(printable), skipped.length > 0 ? `${total}, ${skipped.length} skipped` : total]);
}
