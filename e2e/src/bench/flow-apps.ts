// The apps that the flows in bugs/flows run on. Each is started when a flow first needs it.
import { fileURLToPath } from 'node:url';
import type { JobBoardOptions } from '../../../examples/job-board/server.ts';
import { type App, startBoard, startDjango, startTodos } from '../bugs/bench/apps.ts';

export const flows: string = fileURLToPath(new URL('../bugs/flows', import.meta.url));

const apps = new Map<string, Promise<App>>();

/** A flow's name starts with its app's. */
export function appFor(flow: string, board: JobBoardOptions = {}): Promise<App> {
  const [name] = flow.split('-');
  const key = JSON.stringify([name, board]);
  const app = apps.get(key) ?? (name === 'board' ? startBoard(board) : name === 'todo' ? startTodos() : startDjango());
  apps.set(key, app);
  return app;
}

export async function stopApps(): Promise<void> {
  await Promise.allSettled([...apps.values()].map(async (app) => (await app).stop()));
}
