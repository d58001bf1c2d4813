// What an account gives a test, and how it is made clean afterwards. A laptop and a cluster share this.
import type { Egress } from '@qa-agent/devices';
import type { Account, AcquireRequest, DataRequest } from '@qa-agent/proto';
import { createRedactor, type SecretResolver } from '@qa-agent/text/secrets';
import { bind, display, escapeForJson, literal, references, reveal } from '@qa-agent/text/templates';
import { fetchRevealed, type Revealer, whyFailed } from '../http-request.ts';
import type { Route } from '../target-fetch.ts';

const resetRequestMs = 15_000;

export function variablesOf({ name, vars }: Account): Record<string, string> {
  // The name comes last, so that where a value equals it, memory names the value.
  const all = Object.entries({ ...vars, name: vars.name ?? literal(name) });
  return Object.fromEntries(all.map(([key, value]) => [`account.${key}`, value]));
}

export const existsOn = ({ targets }: Pick<Account, 'targets'>, target: string): boolean =>
  targets.length === 0 || targets.includes(target);

/** A lease gets the secrets of its own account, and of no other in the pool. */
export function withSecretsOf(account: Account | undefined, request: AcquireRequest): AcquireRequest {
  const own = Object.values(account?.vars ?? {}).flatMap((value) => references(value).secrets);
  return { ...request, secretNames: [...new Set([...request.secretNames, ...own])] };
}

function bound(request: DataRequest, account: Account): DataRequest {
  const variables = new Map(Object.entries(variablesOf(account)));
  const escaped = new Map([...variables].map(([name, value]) => [name, escapeForJson(value)]));
  const headers = Object.entries(request.headers).map(([name, value]) => [name, bind(value, variables)]);
  return {
    ...request,
    url: bind(request.url, variables),
    headers: Object.fromEntries(headers),
    body: bind(request.body, request.json ? escaped : variables),
  };
}

/** The target that an account was used on. */
export interface UsedOn {
  url: string;
  route?: Route;
  egress?: Egress;
}

/** Answers with what went wrong, if anything did. */
export async function resetAccount(
  account: Account,
  reset: DataRequest[],
  { url: base, route, egress }: UsedOn,
  secrets: SecretResolver,
): Promise<string | undefined> {
  const requests = reset.map((request) => bound(request, account));
  const values = new Map<string, string>();
  for (const name of references(JSON.stringify([base, route?.proxy, requests])).secrets) {
    const value = await secrets(name);
    if (value === undefined) return `the secret ${name} is not set`;
    values.set(name, value);
  }
  const revealer: Revealer = {
    target: route,
    egress,
    reveal: (template, encode = String) => reveal(template, (name) => encode(values.get(name) ?? '')),
    resolveUrl(template): string | undefined {
      const [address, from] = [revealer.reveal(template), revealer.reveal(base) || undefined];
      return URL.canParse(address, from) ? new URL(address, from).href : undefined;
    },
  };
  for (const request of requests) {
    const problem = await fetchRevealed(revealer, request, AbortSignal.timeout(resetRequestMs))
      .then(async (response) => {
        await response?.body?.cancel();
        // A redirect is as likely to lead to a sign-in page as to mean that it was done.
        return response ? !response.ok && `gave ${response.status}` : 'has no valid address';
      })
      .catch(whyFailed);
    if (problem) return createRedactor(values)(`${request.method} ${display(request.url)} ${problem}`);
  }
  return undefined;
}
