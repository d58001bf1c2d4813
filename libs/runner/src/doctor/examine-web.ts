// Checks the browser, each proxy and each target's address, in the way that a run would meet them.
import { once } from 'node:events';
import { connect } from 'node:net';
import type { Backends } from '@qa-agent/agent/activities';
import { type ProxyServer, proxiesOf, proxyFor } from '@qa-agent/devices';
import { launchChromium } from '@qa-agent/devices/web';
import type { Settings } from '@qa-agent/test-language';
import { display } from '@qa-agent/text/templates';
import { tryTarget, withoutCredentials } from '../inspect/try-target.ts';
import type { PhoneFinding } from '../phones/examine-phones.ts';

const connectMs = 5000;

const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

export async function examineBrowser({ browser }: Settings): Promise<PhoneFinding> {
  try {
    const { binary = 'Chrome for Testing', passedOver, close } = await launchChromium(browser, false);
    await close();
    const notes = passedOver.map((why) => `passed over ${why}`);
    if (notes.length > 0) notes.push(`to save each run that time, set QA_AGENT_BROWSER=${binary}`);
    return { subject: 'browser', status: 'ok', detail: binary, notes };
  } catch (error) {
    return { subject: 'browser', status: 'unavailable', detail: messageOf(error) };
  }
}

async function examineProxy({ url }: ProxyServer, source: string): Promise<PhoneFinding> {
  const { protocol, hostname, port } = new URL(url);
  const usualPort = { 'http:': 80, 'https:': 443 }[protocol] ?? 1080;
  const socket = connect({ host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) || usualPort });
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(connectMs) });
    return { subject: 'proxy', status: 'ok', detail: `${url}, from ${source}` };
  } catch (error) {
    const cause = (error as Error).name === 'AbortError' ? 'no answer' : (error as NodeJS.ErrnoException).code;
    const detail = `${url} cannot be reached (${cause}); correct ${source}, or set "proxy: none" on the target`;
    return { subject: 'proxy', status: 'unavailable', detail };
  } finally {
    socket.destroy();
  }
}

export async function* examineTargets(
  { targets, webServers }: Settings,
  backends: Backends,
  env: NodeJS.ProcessEnv,
  signal: AbortSignal,
): AsyncGenerator<PhoneFinding> {
  const examined = new Set<string>();
  for (const target of targets.values()) {
    if (target.mobile || !target.url) continue;
    const about = `${target.name}: ${withoutCredentials(display(target.url))}`;
    let problem: string | undefined;
    try {
      const proxies = target.gridUrl
        ? undefined
        : proxiesOf({ ...target, proxy: withoutCredentials(target.proxy) }, env);
      const proxy = target.url.startsWith('http') ? proxyFor(proxies, withoutCredentials(target.url)) : undefined;
      if (proxies && proxy && !examined.has(proxy.url)) yield await examineProxy(proxy, proxies.source);
      examined.add(proxy?.url ?? '');
      ({ problem } = await tryTarget(backends, target, signal));
    } catch (error) {
      problem = messageOf(error);
    }
    const isDown = problem?.includes('CONNECTION_REFUSED');
    if (!problem) yield { subject: 'target', status: 'ok', detail: about };
    else if (isDown && webServers.length > 0)
      yield { subject: 'target', status: 'ok', detail: `${about} is not up now; a run starts the web-server first` };
    else {
      const notes = isDown ? ['start the app, correct the url, or have runs start it with "web-server"'] : [];
      yield { subject: 'target', status: 'unavailable', detail: `${about}: ${problem}`, notes };
    }
  }
}
