// What steps can name beside the test: files to upload, and business checks.
import { base64Encode } from '@bufbuild/protobuf/wire';
import { mostUploadBytes, uploadPath } from '@qa-agent/test-language/recording-plan';
import { type Context, createContext, type ReactNode, use, useState } from 'react';

/** Keeps a file with the draft, under its path from the test. */
export const AttachContext: Context<(path: string, base64: string) => void> = createContext(
  (..._: string[]): void => undefined,
);

const folderOf = (testPath: string): string[] => testPath.split('/').slice(0, -1);

/** A path from the test, as the project has it. */
export const inProject = (testPath: string, path: string): string => [...folderOf(testPath), path].join('/');

/** A path of the project, as the test must write it. */
export function fromTest(testPath: string, path: string): string {
  const [folder, parts] = [folderOf(testPath), path.split('/')];
  const differing = folder.findIndex((part, at) => part !== parts[at]);
  const shared = differing < 0 ? folder.length : differing;
  return [...folder.slice(shared).map(() => '..'), ...parts.slice(shared)].join('/');
}

export function FileChoice({
  name,
  path,
  onChange,
}: {
  name: string;
  path: string;
  onChange(path: string): void;
}): ReactNode {
  const [attach, [problem, setProblem]] = [use(AttachContext), useState('')];
  async function take(file: File): Promise<void> {
    if (file.size > mostUploadBytes) return setProblem('A file may have 2 MB at most.');
    const content = new Uint8Array(await file.arrayBuffer());
    const chosen = uploadPath(file.name, content);
    attach(chosen, base64Encode(content));
    onChange(chosen);
    setProblem('');
  }
  return (
    <div className="row">
      {path && <code title={path}>{path.split('/').at(-1)}</code>}
      <label className="button file-choice">
        {path ? 'Choose another' : 'Choose a file'}
        <input
          type="file"
          className="unseen"
          aria-label={`File of ${name}`}
          onChange={({ target: { files } }) =>
            files?.[0] && take(files[0]).catch(() => setProblem('That file cannot be read.'))
          }
        />
      </label>
      {problem && (
        <span className="step-problem" role="alert">
          {problem}
        </span>
      )}
    </div>
  );
}
