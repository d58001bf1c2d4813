import { connect, pullMemory, pushMemory, type ServerOptions } from '@qa-agent/runner/remote';
import { say } from './print.ts';

export async function copyMemory(way: 'push' | 'pull', options: ServerOptions & { folder: string }): Promise<number> {
  const { copied, all } = await (way === 'push' ? pushMemory : pullMemory)(connect(options), options.folder);
  return say(`Copied ${copied} of ${all} memories.${copied < all ? ' The others were the same already.' : ''}`);
}
