// Calls every route with the token of the project "other", to learn of the project "default" or to change it.
import { methodAndPath } from '@qa-agent/api';
import { type Route, type RouteName, routes } from '@qa-agent/api/contract';
import type { Cluster } from './cluster.ts';

/** `ids` are the default project's, by their names in paths. Answers with each call that got through. */
export async function callsAcrossProjects(cluster: Cluster, ids: Record<string, string>): Promise<string[]> {
  const found: string[] = [];
  for (const [name, { needs }] of Object.entries(routes) as [RouteName, Route][]) {
    if (needs === 'nothing') continue;
    const [method, path] = methodAndPath(name);
    const call = async (project: string): Promise<[number, string]> => {
      const filled = path.replace('{project}', project).replace(/\{(\w+)\}/g, (_, part) => ids[part] ?? 'smoke');
      const reply = await cluster.fetch(filled, { method, token: 'stranger', body: method === 'GET' ? null : '{}' });
      return [reply.status, await reply.text()];
    };
    const [refused] = await call('default');
    if (refused !== (needs === 'host' ? 401 : 403)) found.push(`${name} in that project gave ${refused}`);

    const takesId = /\{(?!project\})/.test(path);
    if (!path.includes('{project}') || (method !== 'GET' && !takesId)) continue;
    const [status, text] = await call('other');
    const isShown = status < 400 && Object.values(ids).some((id) => text.includes(id));
    // Removing what is not there succeeds, and so does storing something under a name that another project uses too.
    const isRefused = method === 'GET' ? status === 404 : method !== 'POST' || [400, 404].includes(status);
    if (status >= 500 || (method === 'GET' && isShown) || (takesId && !isRefused))
      found.push(`${name} with that project's ids gave ${status}`);
  }
  return found;
}
