// A script that makes a page send its write wrongly, whether by form, fetch or XMLHttpRequest.
import { type Reply, vendorHost } from './proxy.ts';

/** The page asks another site for this image when it drops a write, since nothing else would show that it got that far. */
export const pixelPath = '/pixel.gif';

export interface Mishandling {
  /** The write is first sent this many times more, each `pauseMs` after the last reply, or with no pause all at once. */
  extraSends?: number;
  pauseMs?: number;
  replace?: [string, string];
  /** The page carries on as if it had got this reply. */
  pretend?: Reply;
  /** The write is not sent. With no `pretend`, nothing happens. */
  drop?: boolean;
}

export function writeScript(write: RegExp, how: Mishandling): string {
  return `
const how = ${JSON.stringify(how).replaceAll('<', '\\u003c')};
const { fetch } = window;
const { open, send, setRequestHeader } = XMLHttpRequest.prototype;
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const hasFields = (body) => body instanceof FormData || body instanceof URLSearchParams;

function isWrite(method, url, body) {
  const { pathname, search } = new URL(url, location.href);
  return ${write}.test([method.toUpperCase(), pathname + search, hasFields(body) ? new URLSearchParams(body) : body].join(' '));
}
function altered(body) {
  if (!how.replace) return body;
  if (!hasFields(body)) return body.replaceAll(...how.replace);
  for (const [name, value] of [...body]) if (value === how.replace[0]) body.set(name, how.replace[1]);
  return body;
}
async function sendExtras(url, options) {
  for (let sent = 0; sent < how.extraSends; sent++) {
    const answered = fetch(url, options).then((reply) => reply.text()).catch(() => {});
    if (how.pauseMs) await answered.then(() => pause(how.pauseMs));
  }
}
function sendUnheeded(url, options) {
  if (how.drop) new Image().src = '//${vendorHost}:' + location.port + '${pixelPath}';
  else fetch(url, options).catch(() => {});
  return how.pretend ? pause(100) : new Promise(() => {});
}

window.fetch = async (url, options) => {
  if (!options?.method || !isWrite(options.method, url, options.body)) return fetch(url, options);
  if (how.drop || how.pretend) {
    await sendUnheeded(url, options);
    return new Response(how.pretend.text || null, how.pretend);
  }
  await sendExtras(url, options);
  return fetch(url, { ...options, body: altered(options.body) });
};

const opened = new WeakMap();
XMLHttpRequest.prototype.open = function (method, url, ...rest) {
  opened.set(this, { method, url, headers: {} });
  open.call(this, method, url, ...rest);
};
XMLHttpRequest.prototype.setRequestHeader = function (name, value) {
  opened.get(this).headers[name] = value;
  setRequestHeader.call(this, name, value);
};
XMLHttpRequest.prototype.send = function (body) {
  const { method, url, headers } = opened.get(this);
  if (!isWrite(method, url, body)) return send.call(this, body);
  if (!how.drop && !how.pretend) {
    return void sendExtras(url, { method, headers, body }).then(() => send.call(this, altered(body)));
  }
  sendUnheeded(url, { method, headers, body }).then(() => {
    const { status, text, headers } = how.pretend;
    const getResponseHeader = (name) => headers[name.toLowerCase()] ?? null;
    const getAllResponseHeaders = () => Object.entries(headers).map((pair) => pair.join(': ')).join('\\r\\n');
    const done = { readyState: 4, status, response: text, responseText: text, getResponseHeader, getAllResponseHeaders };
    for (const [name, value] of Object.entries(done)) Object.defineProperty(this, name, { value });
    for (const type of ['readystatechange', 'load', 'loadend']) this.dispatchEvent(new ProgressEvent(type));
  });
};

addEventListener('submit', async (event) => {
  const { target: form, submitter } = event;
  const [method, url] = [form.getAttribute('method') || 'GET', form.getAttribute('action') || location.href];
  const body = new URLSearchParams(new FormData(form, submitter));
  if (event.defaultPrevented || !isWrite(method, url, body)) return;
  if (how.replace) return form.addEventListener('formdata', ({ formData }) => altered(formData), { once: true });
  event.preventDefault();
  if (how.drop) return sendUnheeded().then(() => location.assign(how.pretend.headers.location));
  await sendExtras(url, { method, body, redirect: 'manual' });
  if (submitter?.name) {
    form.append(Object.assign(document.createElement('input'), { type: 'hidden', name: submitter.name, value: submitter.value }));
  }
  HTMLFormElement.prototype.submit.call(form);
});`;
}
