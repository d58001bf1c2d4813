// What the two imports take. It is shipped as declarations, so it imports nothing of ours.

/** Those of `qa-agent run`. */
export interface RunOptions {
  /** Holds `qa-agent.yaml` and `.qa-agent/`. By default, the working folder. */
  folder?: string;
  /** Files and folders, from `folder`. By default, all its tests. */
  paths?: string[];
  /** A test needs any one of them. */
  tags?: string[];
  /** A part of the test's name. */
  name?: string;
  variant?: string[];
  target?: string;
  /** Runs every test against this server. */
  url?: string;
  /** Variables for every test, in place of its own. */
  vars?: Record<string, string>;
  /** Only this part of the tests, counted from 1. */
  shard?: { number: number; total: number };
  /** Only the tests that did not pass in the latest run. */
  lastFailed?: boolean;
  retries?: number;
  repeat?: number;
  workers?: number;
  /** Leaves memory as it is. */
  frozen?: boolean;
  /** Takes what the app now does as right. */
  accept?: boolean;
  headed?: boolean;
  /** A cluster to run on. */
  server?: string;
  project?: string;
  /** Where settings and secrets are read from, before the folder's `.env`. By default, `process.env`. */
  env?: Record<string, string | undefined>;
  /** Gets what the command would print, such as `process.stdout`. By default nothing is printed. */
  output?: { write(text: string): unknown };
  /** Ends the run. Its finished tests keep their results, and the rest are inconclusive. */
  signal?: AbortSignal;
}

export interface Values {
  /** For `${NAME}` in a sentence, which is then learned once for all values. They stay set for later steps. */
  vars?: Record<string, string | number | boolean>;
  /** For `${secret.NAME}`, in place of environment variables. No model, memory or report of QA Agent's gets them. */
  secrets?: Record<string, string>;
}

/** Set with `test.use({ qaOptions })`, or under `use` in Playwright's configuration. */
export interface QaOptions extends Values {
  /** Holds `qa-agent.yaml` and `.qa-agent/`. By default, the folder of Playwright's configuration. */
  folder?: string;
  /** A target in `qa-agent.yaml`, for its `forbid` and its memory. */
  target?: string;
  /** Leaves memory as it is. By default, whether QA_AGENT_FROZEN is 1. */
  frozen?: boolean;
  /** Takes what the app now does as right. By default, whether QA_AGENT_ACCEPT is 1. */
  accept?: boolean;
}
