import { create } from '@bufbuild/protobuf';
import { type Target, TargetSchema } from '@qa-agent/proto';
import { bind, literal } from '@qa-agent/text/templates';
import type { ProblemList } from './problems.ts';
import type { Assignment } from './scope.ts';
import { targetDefaults } from './settings.ts';
import { suggest } from './suggestions.ts';
import { hasScheme, isPageUrl, pageUrlRule } from './urls.ts';
import type { Source } from './yaml/source.ts';

export interface TargetChoices {
  targets: ReadonlyMap<string, Target>;
  /** The --target flag. */
  target?: string;
  /** The --url flag. */
  url?: string;
}

export interface Start {
  target: Target;
  /** A template. */
  url: string;
}

const longestUrl = 4000;
const webOrigin = /^https?:\/\/[^/?#]*/i;

export function whyUnknownTarget(name: string, targets: TargetChoices['targets']): string {
  const advice = targets.size > 0 ? suggest(name, [...targets.keys()]) : '; name it under "targets" in qa-agent.yaml';
  return `unknown target "${name}"${advice}`;
}

/** Fills in the test's variables, because they may hold the host. */
function withVariables(url: string, variables: Assignment[]): string {
  const bound = new Map<string, string>();
  for (const { name, value } of variables) {
    // What is too long for a URL stays a name, or variables that each double the one before would fill the memory.
    const filled = value.length > longestUrl ? value : bind(value, bound);
    if (filled.length <= longestUrl) bound.set(name, filled);
  }
  return bind(url, bound);
}

/** The part of a URL that is known before the run. */
function knownPart(url: string): string {
  const anonymous = url.replace(/^(https?:\/\/)[^/]*\$\{[^/]*@/i, '$1');
  const unknown = anonymous.indexOf('${');
  return unknown < 0 ? anonymous : anonymous.slice(0, anonymous.lastIndexOf('/', unknown) + 1);
}

/** The same page on another server. */
function moved(url: string, base: string): string {
  const origin = webOrigin.exec(base)?.[0];
  const page = url.replace(webOrigin, '');
  return origin && webOrigin.test(url) && page.length > 1 ? literal(origin) + page : literal(base);
}

/** Decides where a test runs, from its `url` and `target`, the settings and the flags. */
export function chooseTarget(
  test: { url?: string; target?: string; variables: Assignment[] },
  source: Source,
  choices: TargetChoices,
  problems: ProblemList,
): Start | undefined {
  const { targets } = choices;
  const name = choices.target ?? test.target;
  if (name !== undefined && !targets.has(name))
    return problems.add(source.closest('target').place, whyUnknownTarget(name, targets));

  const { place } = source.closest('url');
  const url = withVariables(test.url ?? '', test.variables);
  const absolute = hasScheme(url);
  if (absolute ? !isPageUrl(knownPart(url)) : url.startsWith('${secret.')) {
    return problems.add(
      place,
      `"url" ${pageUrlRule} and have a valid host that is known before the run; to take it from the environment, use a target in qa-agent.yaml`,
    );
  }
  const only = !absolute && targets.size === 1 ? [...targets.values()][0] : undefined;
  const chosen = targets.get(name ?? 'default') ?? only ?? create(TargetSchema, { ...targetDefaults, name: 'default' });

  if (chosen.mobile) {
    // "/" launches the app. A start page means something only to an app whose deep links mirror its paths.
    const page = chosen.mobile.linkBase ? (absolute ? url : (test.url ?? '')).replace(webOrigin, '') : '';
    return { target: { ...chosen, url: choices.url ?? chosen.url }, url: page || '/' };
  }

  // Both flags mean "run it over there", so they move an absolute URL too.
  const forced = choices.url ?? (choices.target === undefined ? '' : chosen.url);
  const own = absolute ? knownPart(url) : '';
  const base = forced || (name === undefined ? own || chosen.url : chosen.url || own);
  if (!base) {
    const fix =
      name === undefined && targets.size > 1
        ? `it a "target" (${[...targets.keys()].join(', ')})`
        : 'its target a "url" in qa-agent.yaml';
    return problems.add(
      place,
      `the test has no address to start from; give it a "url" that starts with http:// or https://, or give ${fix}`,
    );
  }
  return {
    target: { ...chosen, url: base },
    url: absolute && forced ? moved(url, forced) : (test.url ?? literal(base)),
  };
}
