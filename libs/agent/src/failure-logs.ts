// Puts what the device logged beside the last actions of a test that did not pass.
import type { Logs, StepResult } from '@qa-agent/proto';

const mostActions = 8;
const mostLines = 40;

export function attachLogs(steps: StepResult[], { calls, console }: Logs): void {
  const actions = steps.flatMap((step) => step.actions).filter(({ ordinal }) => ordinal > 0);
  for (const [at, action] of actions.entries()) {
    const untilMs = actions[at + 1]?.startedAtMs ?? Number.POSITIVE_INFINITY;
    // The first page is opened by no action of its own, and may be what broke.
    const isDuring = (atMs: number): boolean => (at === 0 || atMs >= action.startedAtMs) && atMs < untilMs;
    const isWanted = at >= actions.length - mostActions || action.effect?.errors.length;
    if (!isWanted) continue;
    const during = calls.filter(({ startedAtMs }) => isDuring(startedAtMs));
    const telling = new Set(during.toSorted((a, b) => Math.sign(a.noise) - Math.sign(b.noise)).slice(0, mostLines));
    action.requests = during.filter((call) => telling.has(call));
    action.console = console.filter(({ atMs }) => isDuring(atMs)).slice(-mostLines);
  }
}
