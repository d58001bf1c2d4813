// Node 20 has no SQLite of its own, and Python is needed for Django anyway.
import { execFile, execFileSync } from 'node:child_process';
import { promisify } from 'node:util';
import type { Stored } from './real-app.ts';

let interpreter: string | undefined;

/** The interpreter itself, because a version manager's shim takes longer to start than a query does. */
export function python(): string {
  interpreter ??= execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
  return interpreter;
}

async function runScript(script: string, ...args: string[]): Promise<string> {
  const opening = 'import sqlite3, sys; database = sqlite3.connect(sys.argv[1], timeout=60); ';
  return (await promisify(execFile)(python(), ['-IS', '-c', opening + script, ...args])).stdout;
}

/** Safe while a server has either file open. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  await runScript('database.backup(sqlite3.connect(sys.argv[2], timeout=60))', from, to);
}

/** Each query selects a key and a value. */
export async function readDatabase(file: string, queries: string[]): Promise<Stored> {
  const script = 'import json; print(json.dumps({k: str(v) for k, v in database.execute(sys.argv[2])}))';
  return JSON.parse(await runScript(script, file, queries.join(' union all '))) as Stored;
}
