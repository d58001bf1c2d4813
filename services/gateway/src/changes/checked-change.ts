import { differences, noVersion, versionOf } from '@qa-agent/api';
import { inTurn } from '@qa-agent/platform/database';
import type { Context } from 'hono';
import { refuse } from '../http.ts';
import type { Parts } from '../parts.ts';
import type { Read, Subject } from './subjects.ts';

interface Change<Reply> {
  subject: Subject;
  params: Record<string, string>;
  body: Record<string, unknown> | undefined;
  read: Read;
  make(): Promise<Reply>;
}

/** Refuses a change that began from an older version (`If-Match`), and notes for Activity what it changed. */
export function checkedChange<Reply>(
  { database }: Parts,
  context: Context,
  { subject, params, body = {}, read, make }: Change<Reply>,
): Promise<Reply> {
  return inTurn(database, `${params.project}/${subject.noun}`, async () => {
    const [wanted, before] = [context.req.header('if-match'), await subject.read(read, params)];
    if (wanted !== undefined && wanted !== versionOf(before)) {
      if (wanted === noVersion) refuse(412, `there is ${subject.taken ?? `${subject.noun} of that name`} already`);
      refuse(412, `someone has ${before === undefined ? 'removed' : 'changed'} this meanwhile, so nothing was saved`);
    }
    const reply = await make();
    // The change has been made, so the caller must not be told that it failed.
    await subject.read(read, params).then(
      (after) => {
        const isSame = versionOf(after) === versionOf(before) && !subject.changesMore?.(body);
        const { quoted = (value: unknown): unknown => value } = subject;
        context.set('changes', !isSame && differences(quoted(before), quoted(after)));
      },
      () => undefined,
    );
    return reply;
  });
}
