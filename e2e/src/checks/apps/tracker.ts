// Gitea, with a public repository that has issues, labels and milestones. Tests only read it, so they share it.
import { startGitea } from '../../real-apps/apps/gitea.ts';
import { callApi } from '../../real-apps/server-process.ts';
import type { CheckedApp } from '../checked-app.ts';

const labels = { bug: '#ee0701', documentation: '#207de5', feature: '#009800', urgent: '#fbca04' };
const milestones = { Spring: '2041-03-20', Summer: '2041-06-21', Autumn: '2041-09-22' };
const issues: [title: string, labels: string[], milestone: string, comments: number, state: string][] = [
  ['Login fails with a long password', ['bug', 'urgent'], 'Spring', 4, 'open'],
  ['Export orders as CSV', ['feature'], 'Summer', 2, 'open'],
  ['Typo on the pricing page', ['documentation'], 'Spring', 0, 'closed'],
  ['Search ignores accents', ['bug'], 'Spring', 1, 'open'],
  ['Dark theme', ['feature'], 'Autumn', 6, 'open'],
  ['Login page is slow', ['bug'], 'Summer', 3, 'open'],
  ['Crash on an empty cart', ['bug', 'urgent'], 'Spring', 1, 'closed'],
  ['Describe the backup script', ['documentation'], 'Summer', 5, 'open'],
  ['Remember the last filter', ['feature'], 'Summer', 0, 'closed'],
];

export async function startTracker(): Promise<CheckedApp> {
  const { port, stop } = await startGitea('1.25');
  const url = `http://127.0.0.1:${port}`;
  const headers = { authorization: `Basic ${btoa('ada:correct-horse')}` };
  const post = async (path: string, json: object): Promise<{ id: number; number: number }> =>
    JSON.parse(await callApi('POST', `${url}/api/v1${path}`, json, headers));
  await post('/user/repos', { name: 'webshop', description: 'The storefront' });
  await post('/user/repos', { name: 'billing', description: 'Invoices and refunds' });
  await post('/user/repos', { name: 'website', description: 'Marketing pages' });

  const repository = '/repos/ada/webshop';
  const ids: Record<string, number> = {};
  for (const [name, color] of Object.entries(labels))
    ids[name] = (await post(`${repository}/labels`, { name, color })).id;
  for (const [title, due] of Object.entries(milestones)) {
    ids[title] = (await post(`${repository}/milestones`, { title, due_on: `${due}T12:00:00Z` })).id;
  }
  for (const [title, names, milestone, comments, state] of issues) {
    const { number } = await post(`${repository}/issues`, {
      title,
      body: 'Reported by a customer.',
      labels: names.map((name) => ids[name]),
      milestone: ids[milestone],
      closed: state === 'closed',
    });
    for (const body of ['Seen it too.', 'Any news?', 'On it.', 'Needs a test.', 'Almost there.', 'Thanks!'].slice(
      0,
      comments,
    )) {
      await post(`${repository}/issues/${number}/comments`, { body });
    }
  }
  return { url, stop };
}
