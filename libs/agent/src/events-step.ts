import type { EventsCheck } from '@qa-agent/proto';
import type { Task } from './exact-steps.ts';

export async function runEvents(_task: Task, _check: EventsCheck): Promise<void> {
  throw new Error('events cannot be checked yet');
}
