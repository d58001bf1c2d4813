import { type JobBoardOptions, startJobBoard } from '../../../../examples/job-board/server.ts';
import { launch } from '../../real-apps/launch.ts';
import type { Upstream } from './proxy.ts';

export interface App extends Upstream {
  stop(): Promise<void>;
}

const cookiesOf = (reply: Response): string[] => reply.headers.getSetCookie().map((line) => line.split(';')[0] ?? '');

// The real apps send no analytics, so each is given a few lines that do: GA4 for one and Snowplow for the other.
const ga4 = `<script>addEventListener('submit', ({ target }) => {
  const send = () => navigator.sendBeacon('/g/collect?v=2&tid=G-1&cid=1', 'en=search&ep.search_term=' + target.q.value);
  if (target.q) { send(); /* ga4 */ }
})</script>`;
const snowplow = `<script>addEventListener('change', ({ target }) => {
  const data = { schema: 'iglu:org.todo/todo_added/jsonschema/1-0-0', data: { length: target.value.length } };
  const payload = () => ({ e: 'ue', eid: String(Math.random()), ue_px: btoa(JSON.stringify({ schema: 'unstruct', data })) });
  const send = () => fetch('/com.snowplowanalytics.snowplow/tp2', { method: 'POST', body: JSON.stringify({ data: [payload()] }) });
  if (target.id === 'new-todo' && target.value) { send(); /* snowplow */ }
}, true)</script>`;
const collector = { answer: { to: /collect|tp2/, status: 204 } };

export async function startBoard(options: JobBoardOptions): Promise<App> {
  const { url, close } = await startJobBoard(options);
  async function signIn(): Promise<string> {
    const body = new URLSearchParams({ username: 'ada', password: 'demo-lovelace-1815' });
    return cookiesOf(await fetch(`${url}/login`, { method: 'POST', body, redirect: 'manual' }))[0] ?? '';
  }
  return { url, signIn, tamperings: [], stop: close };
}

export async function startDjango(): Promise<App> {
  const { url, stop } = await launch('django');
  const [cookie = ''] = cookiesOf(await fetch(`${url}/admin/login/`));
  const form = { username: 'admin', password: 'correct-horse', csrfmiddlewaretoken: cookie.split('=')[1] ?? '' };
  const body = new URLSearchParams(form);
  const reply = await fetch(`${url}/admin/login/`, { method: 'POST', body, headers: { cookie }, redirect: 'manual' });
  const session = cookiesOf(reply).find((one) => one.startsWith('sessionid')) ?? '';
  return { url, signIn: async () => session, tamperings: [{ head: ga4 }, collector], stop };
}

export async function startTodos(): Promise<App> {
  const { url, stop } = await launch('todomvc');
  return { url, tamperings: [{ head: snowplow }, collector], stop };
}
