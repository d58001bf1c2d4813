import { mkdir, writeFile } from 'node:fs/promises';
import { jsonSchemas } from '../libs/test-file/src/index.ts';

const folder = new URL('../schema/', import.meta.url);
await mkdir(folder, { recursive: true });
for (const [name, text] of Object.entries(jsonSchemas())) await writeFile(new URL(name, folder), text);
