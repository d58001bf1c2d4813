// The apps that a model is measured on, each in three states.
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { startJobBoard } from '../../../../examples/job-board/server.ts';
import { launch } from '../../real-apps/launch.ts';

export type State = 'original' | 'redesigned' | 'broken';

export interface Running {
  url: string;
  close(): Promise<void>;
}

export interface Subject {
  /** The test first, then what it needs beside it. */
  files: string[];
  secrets: Record<string, string>;
  start(state: State): Promise<Running>;
}

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Answers the form that adds a group as Django would, and never passes it on. */
async function losingNewGroups(app: Running): Promise<Running> {
  const server = createServer((incoming, response) => {
    const { method, url: path = '', headers } = incoming;
    if (method === 'POST' && path.includes('/group/add/'))
      return void response.writeHead(302, { location: '../' }).end();
    const outgoing = request(app.url, { method, path, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = (): Promise<void> => {
    server.close().closeAllConnections();
    return app.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, close };
}

export const subjects: Record<string, Subject> = {
  'job-board': {
    files: ['save-job.qa.yaml', 'skills/sign-in.skill.yaml'].map((file) => here(`../../../../examples/tests/${file}`)),
    secrets: { ADA_PASSWORD: 'demo-lovelace-1815' },
    start: (state) =>
      startJobBoard({
        design: state === 'original' ? 'classic' : 'redesign',
        faults: state === 'broken' ? ['save-lost'] : [],
      }),
  },
  django: {
    files: [here('django.qa.yaml')],
    secrets: { DJANGO_PASSWORD: 'correct-horse' },
    async start(state: State): Promise<Running> {
      const { url, stop } = await launch('django', state === 'original' ? 'old' : 'new');
      return state === 'broken' ? losingNewGroups({ url, close: stop }) : { url, close: stop };
    },
  },
};
