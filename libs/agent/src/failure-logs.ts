// Puts what the device logged beside the last actions of a test that did not pass.
import { type Logs, type StepResult, Verdict } from '@qa-agent/proto';

const mostActions = 8;
const mostLines = 40;

function loggedIn(
  { calls, console }: Logs,
  isDuring: (atMs: number) => boolean,
): Pick<StepResult, 'requests' | 'console'> {
  const during = calls.filter(({ startedAtMs }) => isDuring(startedAtMs));
  const telling = new Set(during.toSorted((a, b) => Math.sign(a.noise) - Math.sign(b.noise)).slice(0, mostLines));
  return {
    requests: during.filter((call) => telling.has(call)),
    console: console.filter(({ atMs }) => isDuring(atMs)).slice(-mostLines),
  };
}

export function attachLogs(steps: StepResult[], logs: Logs): void {
  const problemAt = steps.findIndex(({ verdict }) => verdict === Verdict.FAILED || verdict === Verdict.INCONCLUSIVE);
  const actionsOf = (some: StepResult[]): StepResult['actions'] =>
    some.flatMap((step) => step.actions).filter(({ ordinal }) => ordinal > 0);
  const actions = actionsOf(steps);
  // The first page is opened by no action of its own, and may be what broke.
  const beforeAny = actionsOf(steps.slice(0, problemAt + 1)).length === 0 ? steps[problemAt] : undefined;
  const firstAtMs = actions[0]?.startedAtMs ?? Number.POSITIVE_INFINITY;
  if (beforeAny)
    Object.assign(
      beforeAny,
      loggedIn(logs, (atMs) => atMs < firstAtMs),
    );
  for (const [at, action] of actions.entries()) {
    const untilMs = actions[at + 1]?.startedAtMs ?? Number.POSITIVE_INFINITY;
    const fromMs = at === 0 && !beforeAny ? 0 : action.startedAtMs;
    const isWanted = at >= actions.length - mostActions || action.effect?.errors.length;
    if (isWanted)
      Object.assign(
        action,
        loggedIn(logs, (atMs) => atMs >= fromMs && atMs < untilMs),
      );
  }
}
