// Runs inside QuickJS before the check, and gives it the parts of Node that a check can use.
import './process.ts';
import 'core-js/stable/atob.js';
import 'core-js/stable/btoa.js';
import 'core-js/stable/structured-clone.js';
import './urls.ts';
import './sorting.ts';
import './locales.ts';
import './fetch.ts';
import { finishWork, resume, rule, ruleOn } from './host.ts';
import { requireBuiltIn } from './modules.ts';
import { throwUnhandled } from './promises.ts';

async function run(module: Promise<Record<string, unknown>>, name: string, page: string): Promise<void> {
  try {
    const check = (await module)[name];
    if (typeof check !== 'function') throw new Error(`the module exports no function "${name}"`);
    const answer = await check(JSON.parse(page));
    if (answer === false || typeof answer === 'string') return rule('fails', answer || 'the check returned false');
    if (answer !== undefined && answer !== true) throw new Error('it must return nothing, a boolean, or a message');
    // An assertion counts even where its author forgot to await it.
    await finishWork();
    throwUnhandled();
    rule('holds', '');
  } catch (error) {
    ruleOn(error);
  }
}

Object.assign(globalThis, { sandbox: { run, resume, require: requireBuiltIn } });
