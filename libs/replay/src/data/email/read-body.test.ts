import { expect, test } from 'vitest';
import { chooseLink, readBody } from './read-body.ts';

test('HTML is read as it is shown', async () => {
  const html = `<head><style>p{color:#123456}</style></head><div style="display: none">Pre<br>view <a href="https://a.test/x">x</a></div>
    <p>Caf&eacute; <b>op</b>ens</p><p>now</p><a href=" https://a.test/go?a=1&amp;b=2"><img alt="Confirm"></a><a href="mailto:a@a.test">Us</a>`;
  const { text, links } = await readBody({ text: 'other', html });
  expect(text).toBe('Café opens now Confirm Us');
  expect(chooseLink(links, '')).toEqual({ url: 'https://a.test/go?a=1&b=2' });
  expect(chooseLink(links, 'confirm')).toEqual({ url: 'https://a.test/go?a=1&b=2' });
});

test('a link in plain text goes by the words before it, or by its address', async () => {
  const text = 'To accept, open:\r\n\r\nhttps://a.test/yes/T0k3n.\r\nTo decline: <https://a.test/no/T0k3n>';
  const { links } = await readBody({ text, html: '' });
  expect(chooseLink(links, 'accept').url).toBe('https://a.test/yes/T0k3n');
  expect(chooseLink(links, '/no/').url).toBe('https://a.test/no/T0k3n');
  expect(chooseLink(links, '')).toMatchObject({ isAmbiguous: true, why: expect.not.stringContaining('T0k3n') });
  expect(chooseLink(links, 'Reset')).toMatchObject({ isAmbiguous: false });
});

test('no other link stands in for one that is broken or missing', async () => {
  const terms = '<a name="end"></a><a href="https://a.test/acceptable-use">Terms</a>';
  const choose = async (html, wanted) => chooseLink((await readBody({ text: '', html })).links, wanted);
  for (const href of ['', '#', 'undefined/join', '/join']) {
    const html = `<a href="${href}">Accept</a>${terms}`;
    expect(await choose(html, 'Accept')).toEqual({ why: expect.stringContaining('no web page'), isAmbiguous: false });
    expect(await choose(html, '')).toMatchObject({ isAmbiguous: true });
  }
  expect(await choose(terms, 'Accept')).toMatchObject({ isAmbiguous: false });
  for (const wanted of ['', 'acceptable-use', '.test/']) expect((await choose(terms, wanted)).url).toBeDefined();
});

test('a sentence that is wrapped names its link, and the one before it does not', async () => {
  const text = 'Reset it here:\r\nAccept the\r\ninvitation by opening\r\nthis link:\r\n\r\nhttps://a.test/1';
  const { links } = await readBody({ text, html: '' });
  expect(['Accept the invitation', 'Reset'].map((wanted) => chooseLink(links, wanted).url)).toEqual([
    'https://a.test/1',
    undefined,
  ]);
});
