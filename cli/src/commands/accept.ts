import { decode } from '@qa-agent/api';
import { BugReviewsSchema } from '@qa-agent/proto';
import { BadInput } from '@qa-agent/runner/bad-input';
import { acceptFlaw } from '@qa-agent/runner/project';
import { connect, type Whereabouts } from '@qa-agent/runner/remote';
import { print } from '../print.ts';

async function acceptOnCluster(where: Parameters<typeof connect>[0], id: string): Promise<string> {
  const gateway = connect(where);
  const bug = decode(BugReviewsSchema, await gateway('GET bug-reviews', { query: { id } })).bugs[0]?.record?.bug;
  if (!bug?.visual) throw new BadInput(`the cluster has no visual bug ${id}`);
  await gateway('PUT bug-reviews/{id}', { id, body: { decision: 'dismissed', note: '' } });
  return bug.title;
}

export async function accept(options: Whereabouts & { folder: string; ids: string[] }): Promise<number> {
  const { folder, server, project } = options;
  const ids = options.ids.map((id) => id.trim().toLowerCase());
  const wrong = ids.find((id) => !/^[\da-f]{12}$/.test(id));
  if (wrong !== undefined)
    throw new BadInput(`"${wrong}" is not a bug's id, which is 12 digits and letters from a to f`);
  for (const id of ids) {
    const title = server ? await acceptOnCluster({ server, project }, id) : await acceptFlaw(folder, id);
    print([title ? `Accepted ${id}: ${title}` : `Accepted ${id}, which no run on this machine has reported`]);
  }
  return print(server ? [] : ['Commit .qa-agent/memory, so that other machines accept it too.']);
}
