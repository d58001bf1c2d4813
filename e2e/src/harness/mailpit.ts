import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { callApi, startServer } from '../real-apps/server-process.ts';
import { findProgram } from './programs.ts';

export const mailpitProgram: string | undefined = findProgram('mailpit');

export interface MailServer {
  url: string;
  smtpPort: number;
  send(mail: { to: string; subject: string; html?: string; text?: string }): Promise<unknown>;
  stop(): Promise<void>;
}

export async function startMailpit(): Promise<MailServer> {
  const [port, smtpPort] = [await getPort({ host: '127.0.0.1' }), await getPort({ host: '127.0.0.1' })];
  const [cwd, url] = [await mkdtemp(join(tmpdir(), 'qa-mailpit-')), `http://127.0.0.1:${port}`];
  const options = `--listen 127.0.0.1:${port} --smtp 127.0.0.1:${smtpPort} --database mail.db --disable-version-check --smtp-disable-rdns`;
  const stop = await startServer([mailpitProgram ?? 'mailpit', ...options.split(' ')], `${url}/readyz`, { cwd });
  return {
    url,
    smtpPort,
    stop,
    send: ({ to, subject, html, text }) =>
      callApi('POST', `${url}/api/v1/send`, {
        From: { Email: 'app@example.com' },
        To: [{ Email: to }],
        Subject: subject,
        HTML: html,
        Text: text,
      }),
  };
}
