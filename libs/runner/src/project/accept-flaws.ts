import { createFileBaselines } from '@qa-agent/storage/memory';
import { createFileBugs } from '@qa-agent/storage/records';
import { BadInput } from '../bad-input.ts';
import { bugRecordsFolder, memoryFolder } from '../folders.ts';

/** Answers with the bug's title. An id that this machine has not seen may be one from CI, and is taken on trust. */
export async function acceptFlaw(folder: string, id: string): Promise<string | undefined> {
  const bug = (await createFileBugs(bugRecordsFolder(folder)).get(id))?.bug;
  if (bug && !bug.visual)
    throw new BadInput(`${id} is not a visual bug. To accept what an action now does, use \`qa-agent run --accept\``);
  await createFileBaselines(memoryFolder(folder)).accept(id, bug?.title ?? '');
  return bug?.title;
}
