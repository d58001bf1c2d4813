import { join } from 'node:path';

export const memoryFolder = (folder: string): string => join(folder, '.qa-agent', 'memory');
export const experimentsFolder = (folder: string): string => join(folder, '.qa-agent', 'experiments');
