import { mkdir, writeFile } from 'node:fs/promises';
import { jsonSchemas } from '../libs/test-language/src/files/index.ts';

const folder = new URL('../schema/', import.meta.url);
await mkdir(folder, { recursive: true });
for (const [name, text] of Object.entries(jsonSchemas())) await writeFile(new URL(name, folder), text);
