import { join } from 'node:path';

export const memoryFolder = (folder: string): string => join(folder, '.qa-agent', 'memory');
export const experimentsFolder = (folder: string): string => join(folder, '.qa-agent', 'experiments');
export const runsFolder = (folder: string): string => join(folder, '.qa-agent', 'runs');
export const bugRecordsFolder = (folder: string): string => join(folder, '.qa-agent', 'bug-records');
