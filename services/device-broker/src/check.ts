// Waits for facts to hold on the live screen.
import {
  type ActionRecord,
  type CheckRequest,
  type Fact,
  FactKind,
  type FactResult,
  Grouping,
  type Proof,
  type Screen,
  type ScreenRef,
  Source,
  Visibility,
} from '@qa-agent/proto';
import { elementAt, fingerprintOf, nearest, noticesOn, turnedTrue, verifyFact } from '@qa-agent/screen';
import { settle } from './effect.ts';
import { capture } from './evidence.ts';
import { dismisser } from './interruptions.ts';
import type { Lease } from './lease.ts';
import { defaultTimeoutMs, Poll } from './poll.ts';
import { longestSearchMs, searchAfterMs } from './reach.ts';
import { isVirtual, ScrollSearch } from './scroll-search.ts';

interface Checked {
  holds: boolean;
  facts: FactResult[];
  screen: ScreenRef;
  records: ActionRecord[];
}

interface Reading {
  result: FactResult;
  /** An element that must be scrolled to before it counts. */
  reveal?: string;
}

/** A notice from an earlier press says nothing about a later press of the same control, or one that went wrong. */
function isLeftOver(lease: Lease, screen: Screen, witness: number): boolean {
  const notice = nearest(screen, witness, Grouping.NOTICE);
  const [key] = [...noticesOn(screen)].find(([, index]) => index === notice) ?? [];
  const last = lease.history.at(-1);
  if (!key || !last?.noticesBefore.has(key)) return false;
  const onlyRead = last.effect.requested && last.effect.writes.length === 0;
  const cause = lease.history.findLast(({ noticesBefore }) => !noticesBefore.has(key));
  return last.effect.errors.length > 0 || (cause?.control === last.control && !onlyRead);
}

function readExact(lease: Lease, screen: Screen, fact: Fact): Reading {
  const { result, witnesses } = verifyFact(screen, fact, false);
  if (fact.kind !== FactKind.SHOWS || witnesses.length === 0) return { result };
  const usable = witnesses.filter((at) => !isLeftOver(lease, screen, at)).map((at) => elementAt(screen, at));
  if (usable.length === 0) {
    const errors = lease.history.at(-1)?.effect.errors ?? [];
    const observed = ['it only shows in a notice left from an earlier action', ...errors].join('; ');
    return { result: { ...result, holds: false, unclear: errors.length === 0, observed } };
  }
  if (usable.some(({ visibility }) => visibility === Visibility.IN_VIEW)) return { result };
  const reveal = usable.find(({ visibility }) => visibility !== Visibility.BEHIND_MODAL)?.ref;
  return {
    result: { ...result, holds: false, observed: result.observed || 'it cannot be scrolled into view' },
    reveal,
  };
}

function readLearned(screen: Screen, fact: Fact, baseline: Screen | undefined): Reading {
  const { result, witnesses } = verifyFact(screen, fact, true);
  if (!result.holds) {
    return {
      result,
      reveal: witnesses.map((at) => elementAt(screen, at)).find(({ visibility }) => visibility === Visibility.COVERED)
        ?.ref,
    };
  }
  if (!fact.fresh || (baseline && turnedTrue(baseline, screen, fact))) return { result };
  return { result: { ...result, holds: false, unclear: true, observed: 'it was already so before the step' } };
}

async function isSameScreen(
  lease: Lease,
  { sameContent, sameLooks }: Proof,
  signal: AbortSignal,
): Promise<ScreenRef | undefined> {
  const { screen, ref } = await capture(lease, await settle(lease, signal), true);
  return fingerprintOf(screen) === sameContent && (!sameLooks || ref.screenshotKey === sameLooks) ? ref : undefined;
}

export async function check(lease: Lease, request: CheckRequest, signal: AbortSignal): Promise<Checked> {
  const { proof, source } = request;
  if (!proof?.facts.length) throw new Error('a check needs at least one fact');
  const facts = proof.facts.map((fact) => ({
    ...fact,
    text: lease.asSeen(fact.text),
    within: lease.asSeen(fact.within),
    value: lease.asSeen(fact.value),
  }));
  const baseline =
    request.baseline && facts.some(({ fresh }) => fresh) ? await lease.trees.get(request.baseline.treeKey) : undefined;
  // What has not loaded yet is absent too.
  const needsWholePage = facts.some(({ kind }) => kind === FactKind.LACKS || kind === FactKind.HAS_COUNT);
  const provesAbsence = source === Source.EXACT && facts.every(({ kind }) => kind === FactKind.LACKS);
  const timeoutMs = request.timeoutMs || defaultTimeoutMs;
  const records: ActionRecord[] = [];
  const dismiss = dismisser(lease, request.interruptions, request.batchId, records, signal);
  const search = new ScrollSearch(lease, provesAbsence);
  const revealed = new Set<string>();

  for (const poll = new Poll(signal); ; signal.throwIfAborted()) {
    const screen = await lease.look();
    const readings = facts.map((fact) =>
      source === Source.EXACT ? readExact(lease, screen, fact) : readLearned(screen, fact, baseline),
    );
    const results = readings.map(({ result }) => result);
    const holds = results.every((result) => result.holds);
    const isLate = poll.elapsedMs >= (search.isMakingProgress ? longestSearchMs : timeoutMs);
    const reveal = readings.find((reading) => reading.reveal && !revealed.has(reading.reveal))?.reveal;

    if (holds) {
      const isLoading = screen.loading || screen.pendingTimers > 0 || lease.requests.isBusy(screen.url, true);
      const mayHideRows = provesAbsence && screen.elements.some((_, at) => isVirtual(screen, at));
      if (needsWholePage && isLoading && !isLate) {
        await poll.pause();
      } else if (mayHideRows && poll.elapsedMs > Math.max(timeoutMs, longestSearchMs)) {
        const observed = 'the list is too long to search to its end';
        const unproved = results.map((result) => ({ ...result, holds: false, unclear: true, observed }));
        return { holds: false, facts: unproved, screen: (await capture(lease, screen)).ref, records };
      } else if (!mayHideRows || !(await search.advance(screen))) {
        const same = proof.sameContent ? await isSameScreen(lease, proof, signal) : undefined;
        return {
          holds: !proof.sameContent || same !== undefined,
          facts: results,
          screen: same ?? (await capture(lease, screen)).ref,
          records,
        };
      }
    } else if (reveal && revealed.size < 20) {
      revealed.add(reveal);
      await lease.device.act({ kind: 'reveal', ref: reveal });
    } else if (await dismiss(screen)) {
      poll.restart();
    } else if (isLate) {
      return { holds, facts: results, screen: (await capture(lease, screen)).ref, records };
    } else {
      const isMissing = results.some((result) => !result.holds && result.fact?.kind === FactKind.SHOWS);
      search.isMakingProgress = false;
      if (isMissing && poll.elapsedMs > searchAfterMs) await search.advance(screen);
      if (!search.isMakingProgress) await poll.pause();
    }
  }
}
