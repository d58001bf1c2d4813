import type { Protocol } from 'devtools-protocol';
import type { Proxies } from '../../device/index.ts';

/** Answers a proxy's request for a password. No other server is given it. */
export class ProxySignIn {
  readonly isNeeded: boolean;
  readonly #proxies: Proxies | undefined;
  readonly #answered = new Set<string>();

  constructor(proxies: Proxies | undefined) {
    this.#proxies = proxies;
    this.isNeeded = Boolean(proxies?.http?.username || proxies?.https?.username);
  }

  answer({ requestId, authChallenge }: Protocol.Fetch.AuthRequiredEvent): Protocol.Fetch.AuthChallengeResponse {
    const { source, origin } = authChallenge;
    const isAsking = (url = ''): boolean => URL.canParse(url) && new URL(url).origin === new URL(origin).origin;
    const server = [this.#proxies?.http, this.#proxies?.https].find((one) => isAsking(one?.url) && one?.username);
    // Asked twice, the password is wrong, and the proxy would go on asking.
    if (source !== 'Proxy' || !server || this.#answered.has(requestId)) return { response: 'CancelAuth' };
    this.#answered.add(requestId);
    return { response: 'ProvideCredentials', username: server.username, password: server.password };
  }
}
