// Changes in an app's traffic that leave a flow's work and checks as they were.
import { screensOf } from './content.ts';
import { type Kind, wasTampered, writeOf } from './kind.ts';
import { type Exchange, type Reply, vendorHost } from './proxy.ts';
import { refusal, statusInWords } from './replies.ts';
import { writeScript } from './write-script.ts';

const vendor = `'//${vendorHost}:' + location.port`;

const moments = {
  'as the page loads': (code: string) => `addEventListener('DOMContentLoaded', () => { ${code} });`,
  'on each click and edit': (code: string) =>
    `for (const type of ['click', 'change']) addEventListener(type, () => { ${code} }, true);`,
  'on a timer': (code: string) => `const tick = () => { ${code} }; setTimeout(tick); setInterval(tick, 1300);`,
};

const slow: Kind = (run, choose) => {
  const screens = new Set(screensOf(run).map(({ url }) => url.replace(/\?.*/, '')));
  const scopes: Record<string, (exchange: Exchange) => boolean> = {
    'pages and lists': ({ method, url }) => method === 'GET' && screens.has(url.replace(/\?.*/, '')),
    ...(run.flow.write && { 'the write': ({ isWrite }) => isWrite }),
  };
  const [scope, isSlow] = choose(Object.entries(scopes));
  const delayMs = choose([400, 800, 1500, 2500, 4000]);
  return {
    detail: `${scope}, by ${delayMs} ms`,
    tampering: { delayMs: (exchange) => (isSlow(exchange) ? delayMs : 0) },
    tookEffect: wasTampered,
  };
};

const retry: Kind = (run, choose) => {
  // Only a script can send a write again.
  if (!run.flow.write || writeOf(run)?.role !== 'data') return undefined;
  const [failures, status, pauseMs] = [choose([1, 1, 2]), choose([429, 500, 502, 503, 504]), choose([100, 400, 1000])];
  return {
    detail: `${status} ${failures} times, ${pauseMs} ms apart`,
    tampering: {
      script: writeScript(run.flow.write, { extraSends: failures, pauseMs }),
      answer: (exchange, earlier) =>
        exchange.isWrite && earlier.filter(({ isWrite }) => isWrite).length < failures
          ? refusal(status, exchange)
          : undefined,
    },
    tookEffect: wasTampered,
  };
};

const vendorErrors = {
  throws: 'window.chatSettings.user.id;',
  'rejects a promise': "Promise.reject(new Error('Widget failed to start'));",
  'logs an error': "console.error('[chat] Could not connect: invalid workspace');",
  'has its POST refused': `fetch(${vendor} + '/v2/conversations', { method: 'POST', body: '{"visitor":7}' });`,
  'loses its connection': `fetch(${vendor} + '/v2/presence').catch(console.error);`,
  'misses an image': `new Image().src = ${vendor} + '/avatar.png';`,
};

const thirdPartyError: Kind = (_run, choose) => {
  const [[error, code], [moment, at]] = [choose(Object.entries(vendorErrors)), choose(Object.entries(moments))];
  const [status, loads] = [choose([403, 404, 500, 503]), choose([true, true, true, true, false])];
  const crossOrigin = choose(['anonymous', null]);
  function replyTo(exchange: Exchange): Reply {
    if (exchange.url === '/v2/presence') return { status: 0 };
    if (exchange.url !== '/widget.js' || !loads) return refusal(status, exchange);
    return { status: 200, headers: { 'content-type': 'text/javascript' }, text: at(code) };
  }
  const source = `<script ${crossOrigin ? 'crossorigin ' : ''}defer src="//${vendorHost}:PORT/widget.js"></script>`;
  return {
    detail: loads ? `a widget ${error} ${moment}` : `a widget's script answers ${status}`,
    tampering: {
      rewrite(text, { role, headers }): string {
        const tag = source.replace('PORT', headers.host?.split(':')[1] ?? '');
        return role === 'page' ? text.replace('</head>', `${tag}</head>`) : text;
      },
      answer(exchange): Reply | undefined {
        if (!exchange.toVendor) return undefined;
        const reply = replyTo(exchange);
        return { ...reply, headers: { ...reply.headers, 'access-control-allow-origin': '*' } };
      },
    },
    tookEffect: ({ exchanges }) => exchanges.some(({ toVendor }) => toVendor),
  };
};

const telemetry: Kind = (_run, choose) => {
  const path = choose([
    '/api/telemetry',
    '/collect',
    '/_insights/event',
    '/cdn-cgi/rum',
    '/api/v1/events',
    '/ingest/e',
  ]);
  const [own, beacon, status] = [
    choose([true, true, false]),
    choose([true, false]),
    choose([204, 200, 404, 429, 500, 0]),
  ];
  const [moment, at] = choose(Object.entries(moments));
  const url = own ? `'${path}'` : `${vendor} + '${path}'`;
  const body = "JSON.stringify({ event: window.event?.type ?? 'heartbeat', page: location.pathname, at: Date.now() })";
  const send = beacon
    ? `navigator.sendBeacon(${url}, ${body});`
    : `fetch(${url}, { method: 'POST', keepalive: true, body: ${body} }).catch(() => {});`;
  const reply = { status, headers: { 'access-control-allow-origin': '*' } };
  return {
    detail: `${beacon ? 'a beacon' : 'a POST'} to ${own ? '' : vendorHost}${path} ${moment}: ${statusInWords(status)}`,
    tampering: { script: at(send), answer: (exchange) => (exchange.url === path ? reply : undefined) },
    tookEffect: wasTampered,
  };
};

export const harmlessTraffic: Record<string, Kind> = {
  slow,
  retry,
  'third-party-error': thirdPartyError,
  telemetry,
};
