import { ActionKind, MissReason, type Step } from '@qa-agent/proto';
import type { Control } from './activities.ts';
import { type } from './exact-step.ts';
import type { Walked, Walker } from './walker.ts';

/** Takes a form's steps. A field that takes only so much is sent with what it took. */
export async function fill(walker: Walker, fields: Control[], steps: Step[]): Promise<Walked> {
  const walked = await walker.walk(steps);
  const [cut, ...rest] = steps.slice(walked.taken.length);
  const { kind, value = '', element } = cut?.body.case === 'action' ? cut.body.value : {};
  if (walked.miss?.reason !== MissReason.NOT_ACCEPTED || kind !== ActionKind.TYPE || value.includes('${'))
    return walked;
  if (!walked.last?.actions.length || walked.last.actions.at(-1)?.effect?.errors.length) return walked;
  const field = fields.find(({ locator }) => JSON.stringify(locator) === JSON.stringify(element));
  const { length } = (await walker.survey()).controls.find(({ key }) => key === field?.key) ?? {};
  if (!field || !length || length >= value.length) return walked;
  const took = type(field, value.slice(0, length));
  walker.note(took);
  const after = await fill(walker, fields, rest);
  return { ...after, taken: [...walked.taken, took, ...after.taken], wrote: walked.wrote || after.wrote };
}
