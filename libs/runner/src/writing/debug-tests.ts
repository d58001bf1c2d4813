import { create } from '@bufbuild/protobuf';
import { ReportResponseSchema } from '@qa-agent/proto';
import { type LocalRun, type LocalRunOptions, runLocally } from '../local-run.ts';
import { type DebugOptions, Prompt } from './prompt.ts';

/** One test at a time. A person may change the page, so nothing is remembered and no bug is filed. */
export async function debugTests(options: LocalRunOptions & DebugOptions): Promise<LocalRun> {
  let prompt: Prompt | undefined;
  return runLocally({
    ...options,
    workers: 1,
    frozen: true,
    adapt: (own) => ({ ...own, bugReporter: { ...own.bugReporter, report: async () => create(ReportResponseSchema) } }),
    debugger(backends): Prompt {
      prompt = new Prompt(options, backends);
      return prompt;
    },
  }).finally(() => prompt?.close());
}
