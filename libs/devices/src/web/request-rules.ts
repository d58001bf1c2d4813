import { unescape as unescapeText } from 'node:querystring';
import type { Mock, Target } from '@qa-agent/proto';
import { isAllowedOrigin, type Middleman, matchesMock } from '../device/index.ts';

type Headers = Record<string, string>;

export interface PausedRequest {
  method: string;
  url: string;
  headers: Headers;
  /** It would replace a tab's whole page. */
  isTopLevel: boolean;
}

export type Ruling =
  | { kind: 'block' }
  | { kind: 'answer'; status: number; headers: Headers; body: string; delayMs: number }
  | { kind: 'send'; headers?: Headers };

const lowerCased = (headers: Headers): Headers =>
  Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));

/** What a target and its mocks do to requests, whatever the browser. */
export class RequestRules {
  readonly #target: Target;
  readonly #credentials = new Map<string, string>();
  readonly #mocks: Mock[] = [];
  /** An address that is answered with an empty page, to reach an origin's storage while its app is not running. */
  blankPage: string | undefined;
  /** A proxy may ask for its password on any request. */
  signsInToProxy = false;
  middleman: Middleman | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  /** Credentials in an address break the page's own requests, so they travel as a header, to that origin only. */
  takeCredentials(address: string): string {
    const url = new URL(address);
    if (!url.username) return address;
    this.#credentials.set(
      url.origin,
      `Basic ${Buffer.from(unescapeText(`${url.username}:${url.password}`)).toString('base64')}`,
    );
    return Object.assign(url, { username: '', password: '' }).href;
  }

  addMock(mock: Mock): void {
    this.#mocks.push(mock);
  }

  /** Which requests must be paused. Pausing costs a round trip each. */
  get scope(): 'none' | 'pages' | 'all' {
    if (this.middleman) return 'all';
    if (this.#mocks.length + this.#credentials.size > 0 || Object.keys(this.#target.headers).length > 0) return 'all';
    return this.#target.allowedOrigins.length > 0 || this.blankPage ? 'pages' : 'none';
  }

  /** A cached reply would get past the rules, unless they are only about methods that no cache answers. */
  get bypassesCache(): boolean {
    const addsHeaders = this.#credentials.size + Object.keys(this.#target.headers).length > 0;
    const mocksReads = this.#mocks.some(({ method }) => ['GET', 'HEAD'].includes(method));
    return this.middleman !== undefined || addsHeaders || mocksReads;
  }

  blocks(url: string): boolean {
    return this.#target.allowedOrigins.length > 0 && !isAllowedOrigin(this.#target, url);
  }

  ruleOn({ method, url, isTopLevel, ...request }: PausedRequest): Ruling {
    if (url === this.blankPage)
      return { kind: 'answer', status: 200, headers: { 'content-type': 'text/html' }, body: '', delayMs: 0 };
    if (isTopLevel && this.blocks(url)) return { kind: 'block' };

    const sent = lowerCased(request.headers);
    const askedMethod = method === 'OPTIONS' ? sent['access-control-request-method'] : undefined;
    const mock = this.#mocks.findLast((one) => matchesMock(one, askedMethod ?? method, url));
    const cors: Headers = sent.origin
      ? { 'access-control-allow-origin': sent.origin, 'access-control-allow-credentials': 'true' }
      : {};
    if (mock && askedMethod) {
      const allowed = {
        'access-control-allow-methods': askedMethod,
        'access-control-allow-headers': sent['access-control-request-headers'] ?? '*',
      };
      return { kind: 'answer', status: 204, headers: { ...cors, ...allowed }, body: '', delayMs: 0 };
    }
    if (mock) {
      const own = lowerCased(mock.headers);
      const headers = {
        'content-type': mock.json ? 'application/json' : 'text/plain; charset=utf-8',
        'cache-control': 'no-store',
        ...cors,
        ...(sent.origin && { 'access-control-expose-headers': Object.keys(own).join(', ') || '*' }),
        ...own,
      };
      return { kind: 'answer', status: mock.status || 200, headers, body: mock.body, delayMs: mock.delayMs };
    }
    const authorization = this.#credentials.get(new URL(url).origin);
    const added = {
      ...(authorization && !sent.authorization && { authorization }),
      ...(isAllowedOrigin(this.#target, url) && lowerCased(this.#target.headers)),
    };
    return Object.keys(added).length === 0 ? { kind: 'send' } : { kind: 'send', headers: { ...sent, ...added } };
  }
}

export interface TargetCookie {
  name: string;
  value: string;
  /** With a leading dot, its subdomains too. */
  domain: string;
  path: string;
  secure: boolean;
}

/** The target's cookies, once for each of its hosts. */
export function cookiesOf({ url, allowedOrigins, cookies }: Target): TargetCookie[] {
  const hosts = [url, ...allowedOrigins].map((origin) => {
    const [, subdomains, host] = /^https?:\/\/(?:[^/@]*@)?(\*\.)?(\[[^\]]+\]|[^/:*?#]+)(?:[/:?#]|$)/.exec(origin) ?? [];
    return host && (subdomains ? `.${host}` : host);
  });
  return [...new Set(hosts)].flatMap((domain) =>
    domain
      ? Object.entries(cookies).map(([name, value]) => ({
          name,
          value,
          domain,
          path: '/',
          secure: /^__(Secure|Host)-/.test(name),
        }))
      : [],
  );
}
