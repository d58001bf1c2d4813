// Finds what a run's tests have in common, and so can lose together: an app, and a way into it.

import type { Bundle, Step, Test } from '@qa-agent/proto';
import { hashOfJson } from '@qa-agent/text/digest';
import { bind, display } from '@qa-agent/text/templates';
import type { Watch, WatchedPlace } from '../contract.ts';

interface Entry {
  key: string;
  title: string;
  /** Its steps, by their place among the test's setup and steps. */
  steps: number[];
}

// Fewer tests cost little when they fail one by one, and are better served by a bug report.
const leastSharing = 5;
const longestEntry = 12;

const hashOf = (...parts: unknown[]): string => hashOfJson(parts, 16);
const originOf = (url = ''): string => (URL.canParse(url) ? new URL(url).origin : '');
const appOf = ({ target }: Test): string => target?.mobile?.appId ?? originOf(target?.url);
const stepsOf = ({ setup, steps }: Test): Step[] => [...setup, ...steps];

/** Each beginning that the test might share, the best first: the skill that it starts with, or its first steps. */
function beginningsOf(test: Test, skills: Bundle['skills']): Entry[] {
  const isOnScreen = ({ body }: Step): boolean =>
    body.case === 'use'
      ? (skills[body.value.skill]?.steps ?? []).some(isOnScreen)
      : !['request', 'mock', 'code'].includes(body.case ?? '');
  const shown = [...stepsOf(test).entries()].filter(([, step]) => isOnScreen(step));
  const [index = 0, first] = shown[0] ?? [];
  if (first?.body.case === 'use') {
    const { skill } = first.body.value;
    return [{ key: `use: ${skill}`, title: `The skill ${skill} fails`, steps: [index] }];
  }
  // The last step is what the test is about, so it is never a way in.
  const lead = shown.slice(0, -1).slice(0, longestEntry);
  return lead
    .map((_, last) => lead.slice(0, last + 1))
    .reverse()
    .map((steps) => ({
      key: hashOf(
        test.url,
        steps.map(([, { text }]) => text),
      ),
      title: `The first steps fail ("${display(first?.text ?? '').slice(0, 80)}" onwards)`,
      steps: steps.map(([place]) => place),
    }));
}

function entriesOf(tests: Test[], skills: Bundle['skills'], isDown: (entry: Entry) => boolean): (Entry | undefined)[] {
  const beginnings = tests.map((test) => beginningsOf(test, skills));
  const sharers = new Map<string, Set<string>>();
  for (const [index, own] of beginnings.entries()) {
    // The variants of one test share every step, and that makes none of them a way in.
    for (const { key } of own) sharers.set(key, (sharers.get(key) ?? new Set<string>()).add(tests[index]?.name ?? ''));
  }
  const half = new Set(tests.map(({ name }) => name)).size / 2;
  const isShared = ({ key }: Entry): boolean =>
    (sharers.get(key)?.size ?? 0) >= Math.max(leastSharing, key.startsWith('use: ') ? 0 : half);
  return beginnings.map((own) => own.find(isDown) ?? own.find(isShared));
}

/** Equal for tests that come in as the same person. */
function personaOf(test: Test, entry: Entry | undefined): string {
  const variables = new Map(test.variables.map(({ name, value }) => [name, value]));
  const texts = entry?.steps.map((index) => bind(stepsOf(test)[index]?.text ?? '', variables));
  return hashOf(texts, test.variant, test.target?.account).slice(0, 8);
}

/** A way in that is among the `openPlaces` of incidents is watched however few tests take it. */
export function planWatch({ tests, skills }: Bundle, openPlaces: string[] = []): Watch {
  const watch: Watch = { places: [], tests: [] };
  function placeFor(test: Test, fields: Omit<WatchedPlace, 'target' | 'owners'>): number {
    const known = watch.places.findIndex(({ place }) => place === fields.place);
    const index =
      known >= 0 ? known : watch.places.push({ ...fields, target: test.target?.name ?? '', owners: [] }) - 1;
    const { owners } = watch.places[index] as WatchedPlace;
    if (test.owner && !owners.includes(test.owner)) owners.push(test.owner);
    return index;
  }

  const groups = new Map<string, [number, Test][]>();
  for (const [position, test] of tests.entries()) {
    const key = hashOf(test.target?.name, appOf(test));
    groups.set(key, [...(groups.get(key) ?? []), [position, test]]);
  }
  for (const [key, members] of groups) {
    const group = members.map(([, test]) => test);
    const entries = entriesOf(group, skills, (entry) => openPlaces.includes(hashOf(key, entry.key)));
    for (const [index, [position, test]] of members.entries()) {
      const { target } = test;
      // One page that fails is a bug. The app is down only if its front page fails too.
      const starts = (): string[] => [...new Set(group.map((one) => one.target?.url ?? ''))].slice(0, 2);
      const probe = index === 0 &&
        target && {
          target: { ...target, account: '', locks: [], audit: false },
          pages: target.mobile ? ['/'] : [...new Set([...starts(), `${originOf(target.url)}/`])],
        };
      const app = placeFor(test, {
        place: key,
        kind: 'app',
        title: `${appOf(test)} is down`,
        probe: probe || undefined,
      });
      const entry = entries[index];
      watch.tests[position] = {
        app,
        entry:
          entry &&
          placeFor(test, { place: hashOf(key, entry.key), kind: 'entry', title: `${entry.title} on ${appOf(test)}` }),
        entrySteps: entry?.steps ?? [],
        persona: personaOf(test, entry),
      };
    }
  }
  return watch;
}
