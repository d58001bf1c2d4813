import { describe, expect, it, onTestFinished } from 'vitest';
import { type JobBoardOptions, startJobBoard } from './server.ts';

const ada = { username: 'ada', password: 'demo-lovelace-1815' };
const answers = { fullName: 'Ada Fernwick', email: 'ada@example.com', noticePeriod: 'One month', mayWork: 'on' };

async function start(options: JobBoardOptions) {
  const board = await startJobBoard(options);
  onTestFinished(() => board.close());
  return board;
}

function visitor(url: string, cookie = '') {
  return {
    read: async (path: string) => (await fetch(url + path, { headers: { cookie } })).text(),
    post: (path: string, form: Record<string, string> = {}) =>
      fetch(url + path, { method: 'POST', headers: { cookie }, body: new URLSearchParams(form), redirect: 'manual' }),
  };
}

async function signIn(url: string) {
  const response = await visitor(url).post('/login', ada);
  return visitor(url, response.headers.get('set-cookie')?.split(';')[0]);
}

const savedSection = (page: string) => page.slice(0, page.indexOf('Recommended'));

describe.each(['classic', 'redesign'] as const)('the %s job board', (design) => {
  it('lets nobody in without the password', async () => {
    const stranger = visitor((await start({ design })).url);
    const refusal = await stranger.post('/login', { ...ada, password: 'wrong' });
    expect(await refusal.text()).toContain('Wrong username or password');
    expect(refusal.headers.has('set-cookie')).toBe(false);
    expect(await stranger.read('/saved')).toContain(design === 'classic' ? '>Sign in<' : '>Log in<');
  });

  it('searches, filters and escapes the query', async () => {
    const user = await signIn((await start({ design })).url);
    expect(await user.read('/jobs')).toContain('>12 jobs<');
    expect(await user.read('/jobs?q=engineer')).toContain('>3 jobs<');
    expect(await user.read('/jobs?q=engineer&workplace=Remote')).toContain('>2 jobs<');
    expect(await user.read('/jobs?q="><b>bold')).not.toContain('<b>');
  });

  it('keeps saved jobs apart for each sign-in', async () => {
    const { url } = await start({ design });
    const [first, second] = [await signIn(url), await signIn(url)];
    await first.post('/jobs/backend-engineer/save');
    expect(savedSection(await first.read('/saved'))).toContain('Backend engineer');
    expect(savedSection(await second.read('/saved'))).not.toContain('Backend engineer');
    await first.post('/jobs/backend-engineer/unsave');
    expect(await first.read('/saved')).toBe(await second.read('/saved'));
  });

  it('takes an application once it is complete and submitted', async () => {
    const user = await signIn((await start({ design })).url);
    const incomplete = await user.post('/jobs/data-analyst/apply', { ...answers, email: 'ada' });
    expect(await incomplete.text()).toContain('Enter an address like');
    await user.post('/jobs/data-analyst/apply', answers);
    expect(await user.read('/jobs/data-analyst/apply/review')).toContain('Ada Fernwick');
    expect(await user.read('/applications')).toContain('No applications yet');
    await user.post('/jobs/data-analyst/apply/submit');
    expect(await user.read('/applications')).toContain('Data analyst');
  });
});

it('lists writes, without analytics', async () => {
  const board = await start({});
  const user = await signIn(board.url);
  await user.post('/jobs/data-analyst/save');
  expect((await user.post('/v1/track')).status).toBe(200);
  expect(board.writes).toEqual(['POST /login', 'POST /jobs/data-analyst/save']);
});

it('answers an unknown job and an oversized form with error pages', async () => {
  const user = await signIn((await start({})).url);
  expect(await user.read('/jobs/astronaut')).toContain('Page not found');
  expect((await user.post('/jobs/data-analyst/apply', { coverNote: 'x'.repeat(200_000) })).status).toBe(413);
});

describe('faults', () => {
  it('save-lost reports success and leaves the job only under Recommended', async () => {
    const user = await signIn((await start({ faults: ['save-lost'] })).url);
    expect(await (await user.post('/jobs/backend-engineer/save')).json()).toEqual({
      message: 'Job saved',
      synced: true,
    });
    const page = await user.read('/saved');
    expect(savedSection(page)).not.toContain('Backend engineer');
    expect(page).toContain('Backend engineer');
  });

  it('dead-save unwires Save in the list alone', async () => {
    const user = await signIn((await start({ faults: ['dead-save'] })).url);
    expect(await user.read('/jobs')).not.toContain('data-save=');
    expect(await user.read('/jobs/backend-engineer')).toContain('data-save=');
  });

  it('sync-error, search-ignored and apply-500 can be planted together', async () => {
    const user = await signIn((await start({ faults: ['sync-error', 'search-ignored', 'apply-500'] })).url);
    expect(await (await user.post('/jobs/data-analyst/save')).json()).toMatchObject({ synced: false });
    expect(await user.read('/jobs?q=engineer')).toContain('>12 jobs<');
    await user.post('/jobs/data-analyst/apply', answers);
    expect((await user.post('/jobs/data-analyst/apply/submit')).status).toBe(500);
    expect(await user.read('/applications')).toContain('No applications yet');
  });
});
