// Small apps for the fake device.
import {
  button,
  type FakeApp,
  type FakeDevice,
  type FakeNode,
  type FakeReply,
  type FakeServer,
  field,
  heading,
  notice,
  row,
  text,
} from '@qa-agent/devices/fake';

/** Answers each request with this method and path, and accepts the rest. */
export const answering = (request: string, reply: FakeReply | ((nth: number) => FakeReply)): FakeServer => {
  let count = 0;
  return ({ method, url }) =>
    `${method} ${new URL(url).pathname}` !== request ? undefined : typeof reply === 'function' ? reply(count++) : reply;
};

type Save = (page: FakeDevice, say: (message: string) => void, name: string) => unknown;

export const post = (page: FakeDevice, name = ''): ReturnType<FakeDevice['fetch']> =>
  page.fetch('POST', '/api/save', { body: JSON.stringify({ name }) });

/** Says "Saved" whatever the server answers. */
export const saveBlindly: Save = (page, say, name) => Promise.all([post(page, name), say('Saved')]);

export const profile =
  (save: Save = saveBlindly, stored = ''): FakeApp =>
  (page) => {
    let [name, message] = [stored, ''];
    const say = (words: string): void => {
      message = words;
    };
    return () => [
      heading(new URL(page.url).pathname === '/' ? 'Profile' : 'Elsewhere'),
      field('Name', name, (typed) => {
        name = typed;
      }),
      button('Save', () => save(page, say, name)),
      message && notice(message),
    ];
  };

/** Fetches its names, and shows `waiting` until they come. */
export const users =
  (waiting: FakeNode[] = []): FakeApp =>
  (page) => {
    let shown = waiting;
    void page.fetch('GET', '/api/users').then(({ ok, body }) => {
      shown = ok ? body.split(',').map((name) => row(text(name))) : [];
    });
    return () => [heading('Users'), ...shown];
  };

export const orders =
  (
    ids: number[],
    cancel: (page: FakeDevice, id: number) => unknown = (page, id) => page.fetch('POST', `/api/orders/${id}/cancel`),
  ): FakeApp =>
  (page) => {
    const cancelled = new Set<number>();
    const rowOf = (id: number): FakeNode =>
      row(
        text(`Order ${id}`),
        text(cancelled.has(id) ? 'Cancelled' : 'Open'),
        button('Cancel', () => [cancelled.add(id), cancel(page, id)]),
      );
    return () => [heading('Orders'), ...ids.map(rowOf)];
  };
