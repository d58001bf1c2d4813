// Counts the tokens that the configured model takes to learn a test of ten actions. See docs/figures.md.
import { cpSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Source } from '@qa-agent/proto';
import { summarize } from '@qa-agent/report';
import { runLocally } from '@qa-agent/runner';
import { launch } from '../real-apps/launch.ts';
import { startTokenMeter, tokensOf } from './learning/token-meter.ts';

const mostTokens = 25_000;

const { OPENAI_BASE_URL: baseUrl } = process.env;
if (!baseUrl) throw new Error('set QA_AGENT_MODEL and OPENAI_BASE_URL');
const folder = mkdtempSync(join(tmpdir(), 'qa-tokens-'));
cpSync(new URL('learning/ten-actions.qa.yaml', import.meta.url), join(folder, 'ten-actions.qa.yaml'));
const [app, meter] = [await launch('django'), await startTokenMeter(baseUrl)];
const { result } = await runLocally({
  folder,
  paths: [],
  url: app.url,
  env: { ...process.env, OPENAI_BASE_URL: meter.url, DJANGO_PASSWORD: 'correct-horse' },
  stream: process.stderr,
  interruption: new AbortController().signal,
}).finally(meter.close);
const isStored = (await app.stored())['group/Auditors'] === 'view_user';
await app.stop();

const actions = result.tests.flatMap(({ steps }) => steps.flatMap((step) => step.actions));
const [planned, tokens] = [actions.filter(({ source }) => source === Source.PLANNER).length, tokensOf(meter.calls)];
const { verdict } = summarize(result);
console.table(meter.calls);
console.log(`${verdict}, and the database ${isStored ? 'agrees' : 'lacks the group'}`);
console.log(`${planned} actions, ${meter.calls.length} calls, ${tokens} tokens`);
process.exitCode = verdict === 'passed' && isStored && tokens <= mostTokens ? 0 : 1;
