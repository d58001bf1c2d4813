import { type Api, createApi, isRefusal } from '@qa-agent/api';
import { BadInput } from '../bad-input.ts';

export interface ServerOptions {
  server: string;
  project?: string;
}

/** Every call that is made through it must be safe to repeat. */
export function connect(
  { server, project }: ServerOptions,
  env: Record<string, string | undefined> = process.env,
): Api {
  if (!URL.canParse(server) || !/^https?:\/\/[^@]+$/.test(server))
    throw new BadInput('--server must be a URL such as https://qa.example.com');
  const token = env.QA_AGENT_TOKEN?.trim() ?? '';
  if (!/^[!-~]+$/.test(token)) throw new BadInput('set QA_AGENT_TOKEN to a token for the server');
  return createApi({
    server: server.replace(/\/+$/, ''),
    project,
    headers: { authorization: `Bearer ${token}` },
    patienceMs: 10_000,
    failure(status, reason): Error {
      if (status === 0) return new Error(`${new URL(server).origin} cannot be reached`);
      const why = `the server answered ${status}${reason ? `: ${reason}` : ''}`;
      return isRefusal(status) ? new BadInput(why) : new Error(why);
    },
  });
}
