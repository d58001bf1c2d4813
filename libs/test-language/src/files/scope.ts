import { references } from '@qa-agent/text/templates';
import type { Place, ProblemList } from './problems.ts';
import { suggest } from './suggestions.ts';
import type { Source } from './yaml/source.ts';

export interface Assignment {
  name: string;
  value: string;
}

function isMalformed(template: string): boolean {
  const { variables, secrets } = references(template);
  const count = (part: string): number => template.split(part).length - 1;
  return count('${') !== variables.length + secrets.length + count('${$}');
}

/** The variables that are set at one point of a test or skill, and the secrets named so far. */
export class Scope {
  readonly secrets = new Map<string, Place>();
  private readonly names = new Set(['unique']);
  private readonly prefixes: string[] = [];
  private readonly problems: ProblemList;
  private certain = true;

  constructor(problems: ProblemList) {
    this.problems = problems;
  }

  define(name: string): void {
    this.names.add(name);
  }

  /** For values that only the run will know the names of. */
  defineAll(prefix: string): void {
    this.prefixes.push(prefix);
  }

  /** After a problem that hides which variables were set, any report of an unknown one could be false. */
  loseTrack(): void {
    this.certain = false;
  }

  require(name: string, place: Place): void {
    if (this.names.has(name) || !this.certain || this.prefixes.some((prefix) => name.startsWith(prefix))) return;
    const lacksAccount = name.startsWith('account.') && !this.names.has('account.name');
    const advice = name.startsWith('env.')
      ? `; the environment is read by \${secret.${name.slice('env.'.length)}} here, and by \${${name}} in qa-agent.yaml`
      : lacksAccount
        ? '; only a test with "account: PERSONA" has it, and gives it to a skill under "with"'
        : suggest(name, [...this.names]);
    this.problems.add(place, `unknown variable "${name}"${advice}`);
  }

  /** Checks every template in a value. */
  check(source: Source): void {
    for (const { text, place } of source.texts()) {
      if (isMalformed(text)) {
        this.problems.add(place, 'malformed "${": write ${name} or ${secret.NAME}, or ${$}{ for the plain characters');
      }
      const { variables, secrets } = references(text);
      for (const name of variables) this.require(name, place);
      for (const name of secrets) if (!this.secrets.has(name)) this.secrets.set(name, place);
    }
  }

  /** Checks and defines variables in order. */
  assign(entries: [string, Source][]): Assignment[] {
    return entries.map(([name, value]) => {
      this.check(value);
      this.define(name);
      return { name, value: value.scalar?.text ?? '' };
    });
  }
}
