import * as z from 'zod';
import { duration, flag, named, section, text, words } from './fields.ts';
import { absoluteUrl } from './urls.ts';

export interface WebServer {
  command: string;
  url: string;
  /** Relative to the settings' folder. */
  folder: string;
  env: Record<string, string>;
  timeoutMs: number;
  reuse: boolean | undefined;
}

const defaultTimeoutMs = 60_000;

const server = section({
  command: words.describe('A shell command that starts the app.'),
  url: absoluteUrl
    .refine((url) => /^https?:/i.test(url), 'must start with http:// or https://')
    .describe('The tests start once this answers.'),
  cwd: words.optional().describe('Where the command runs, relative to this file.'),
  env: named(words, text).optional(),
  timeout: duration.optional().describe('How long it may take to answer. The default is 60s.'),
  reuse: flag
    .optional()
    .describe('Whether to use a server that already answers. The default is true, unless CI is set.'),
});

export const webServerFormat = z
  .union([server, z.array(server)], 'needs a "command" and a "url", or a list of such servers')
  .describe('Started before the tests, and stopped after them. A list is started in order.');

export function webServersOf(given: z.output<typeof webServerFormat> = []): WebServer[] {
  return [given].flat().map(({ command, url, cwd = '.', env = {}, timeout = defaultTimeoutMs, reuse }) => ({
    ...{ command, url, env, reuse },
    folder: cwd,
    timeoutMs: timeout,
  }));
}
