import type { Test } from '@qa-agent/proto';
import { headerName, named, section, text, words } from './fields.ts';
import type { Script } from './script.ts';

export const mailboxFormat = section({
  url: words.regex(/^https?:\/\/[^@\s]+$/i, 'must be a URL such as http://localhost:8025, with no user name in it'),
  headers: named(headerName, text).optional(),
}).describe("A Mailpit server that catches the app's mail, for `email` steps.");

export function checkMailbox({ target }: Test, script: Script): void {
  const place = script.withSkills().find(({ emailPlace }) => emailPlace)?.emailPlace;
  const advice = `add "mailbox: { url: http://localhost:8025 }" under targets.${target?.name} in qa-agent.yaml`;
  if (place && target && !target.mailbox)
    script.project.problems.add(place, `"email" reads from a Mailpit server; ${advice}`);
}
