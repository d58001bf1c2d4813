// Waits for facts to hold on the live screen.

import {
  type ActionRecord,
  type CheckRequest,
  type CheckResponse,
  type Fact,
  FactKind,
  type FactResult,
  type PageHealth,
  type Proof,
  type Screen,
  type ScreenRef,
  Source,
} from '@qa-agent/proto';
import { findRegion, fingerprintOf, lookAlike, pictureOf, verifyFact } from '@qa-agent/screen';
import { needsWholePage, rewriteFact } from '@qa-agent/screen/fact-texts';
import { asDrawn } from '@qa-agent/screen/language';
import { display } from '@qa-agent/text/templates';
import { dismisser } from '../act/interruptions.ts';
import { isOverdue, searchAfterMs } from '../find/reach.ts';
import { ScrollSearch } from '../find/scroll-search.ts';
import { inLocale } from '../language/literals.ts';
import { soughtByCheck } from '../language/sought.ts';
import { capture } from '../lease/evidence.ts';
import type { Lease } from '../lease/lease.ts';
import { defaultTimeoutMs, Poll } from '../lease/poll.ts';
import { untilStill } from '../wait/waiting.ts';
import { readCondition } from './condition.ts';
import { explained, readLearned, readWritten } from './fact-readings.ts';
import { delaysOn, healthOf } from './page-health.ts';
import { awaitsRows, overAllRows, paneHidingRows, withEarlierValues } from './relations.ts';
import { listFor, sweep } from './sweep.ts';

type Checked = Omit<CheckResponse, '$typeName'>;

async function isSameScreen(
  lease: Lease,
  { sameContent, sameLooks, region }: Proof,
  facts: Fact[],
  signal: AbortSignal,
): Promise<ScreenRef | undefined> {
  const { screen: read, ref } = await capture(lease, await untilStill(lease, signal), true);
  const screen = asDrawn(read);
  if (!region || (sameLooks && !region.picture))
    return fingerprintOf(screen) === sameContent && (!sameLooks || ref.screenshotKey === sameLooks) ? ref : undefined;
  const witnesses = facts.flatMap((fact) => verifyFact(read, fact).witnesses);
  const root = findRegion(screen, region, witnesses);
  if (root === undefined || !region.picture) return root === undefined ? undefined : ref;
  const picture = ref.screenshotKey && (await pictureOf(await lease.artifacts.get(ref.screenshotKey), screen, root));
  return picture && (await lookAlike(picture, region.picture)) ? ref : undefined;
}

function heldBeforeReply(lease: Lease, { fact }: FactResult): boolean {
  const { unanswered } = lease.history.at(-1) ?? {};
  return fact !== undefined && unanswered !== undefined && verifyFact(unanswered, fact).result.holds;
}

export async function check(lease: Lease, request: CheckRequest, signal: AbortSignal): Promise<Checked> {
  const { proof, source, usual, batchId } = request;
  if (!proof?.facts.length) throw new Error('a check needs at least one fact');
  const asked = proof.facts.map((fact) => rewriteFact(fact, (template) => lease.asSeen(template)));
  lease.seek(() => soughtByCheck(batchId, asked, request));
  const facts = await Promise.all(
    asked.map((fact) => withEarlierValues(lease, inLocale(lease.target, fact), request.earlier)),
  );
  for (const { text, within, picking } of facts) await lease.watch(text, within, picking);
  if (request.condition && facts[0]) return readCondition(lease, facts[0], request, signal);
  const baseline =
    request.baseline && facts.some(({ fresh }) => fresh) ? await lease.trees.get(request.baseline.treeKey) : undefined;
  lease.requests.expectLongPolls(request.longPolls.map(display));
  const timeoutMs = request.timeoutMs || defaultTimeoutMs;
  const records: ActionRecord[] = [];
  const dismiss = dismisser(lease, request.interruptions, batchId, records, signal);
  const search = new ScrollSearch(lease);
  const revealed = new Set<string>();

  async function conclude(
    screen: Screen,
    results: FactResult[],
    health?: PageHealth,
    shown = screen,
  ): Promise<Checked> {
    const allHold = results.every(({ holds }) => holds);
    const same = allHold && proof?.sameContent ? await isSameScreen(lease, proof, facts, signal) : undefined;
    if (allHold)
      lease.heldChecks.push({
        batchId,
        facts: facts.filter((fact) => (listFor(screen, fact) ?? paneHidingRows(lease, screen, fact)) === undefined),
        screen,
        atMs: Date.now(),
        errorsBefore: lease.requests.ownErrors().length,
      });
    return {
      holds: allHold && (!proof?.sameContent || same !== undefined),
      facts: (lease.language?.conclude(screen, results) ?? results).map((result) => ({
        ...explained(lease, screen, result),
        heldBeforeReply: heldBeforeReply(lease, result),
      })),
      screen: same ?? (await capture(lease, shown)).ref,
      records,
      health,
      pageStatus: lease.requests.pageStatus(),
      after: lease.history.length,
    };
  }

  for (const poll = new Poll(signal); ; signal.throwIfAborted()) {
    const lookedAtMs = Date.now();
    const screen = await lease.look();
    const readings = facts.map((fact) =>
      source === Source.EXACT
        ? readWritten(lease, screen, fact)
        : readLearned(screen, fact, baseline && lease.read(baseline)),
    );
    const results = readings.map(({ result }) => result);
    const reveal = readings.find((reading) => reading.reveal && !revealed.has(reading.reveal))?.reveal;
    // Only a sweep can count the rows of a virtual list.
    const mayHold = (result: FactResult): boolean =>
      result.holds ||
      awaitsRows(lease, screen, result) ||
      (result.fact?.kind === FactKind.HAS_COUNT && listFor(screen, result.fact) !== undefined);

    if (results.every(mayHold)) {
      if (!facts.some(needsWholePage)) return conclude(screen, results);
      const delays = delaysOn(lease, { screen, lookedAtMs }, usual, timeoutMs);
      if (delays.some(({ patienceMs }) => poll.elapsedMs < patienceMs)) {
        await poll.pause();
        continue;
      }
      const whole = await overAllRows(lease, screen, results, timeoutMs, signal);
      const swept = await sweep(lease, screen, whole, timeoutMs, signal);
      return conclude(screen, swept.results, healthOf(lease, screen, usual, delays), swept.screen);
    }
    if (reveal && revealed.size < 20) {
      revealed.add(reveal);
      await lease.device.act({ kind: 'reveal', ref: reveal });
    } else if (await dismiss(screen)) {
      poll.restart();
    } else if (isOverdue(lease, poll, search, timeoutMs)) {
      // Half of a page may add up to anything.
      const delays = facts.some(({ relation }) => relation)
        ? delaysOn(lease, { screen, lookedAtMs }, usual, timeoutMs)
        : [];
      const { why } = delays.find((delay) => delay.why && !delay.hasFailed) ?? {};
      const excused = (result: FactResult): FactResult => {
        if (!result.fact?.relation || result.holds) return result;
        const observed = why ? `${result.observed}, on a page that has not loaded, as ${why}` : result.observed;
        return { ...result, observed, unclear: result.unclear || Boolean(why) || awaitsRows(lease, screen, result) };
      };
      return conclude(screen, results.map(excused));
    } else {
      const isMissing = results.some((result) => !result.holds && result.fact?.kind === FactKind.SHOWS);
      search.isMakingProgress = false;
      if (isMissing && poll.elapsedMs > searchAfterMs) await search.advance(screen);
      if (!search.isMakingProgress) await poll.pause();
    }
  }
}
