// Runs inside QuickJS before the check, and gives it the parts of Node that a check can use.
import './process.ts';
import 'core-js/stable/atob.js';
import 'core-js/stable/btoa.js';
import 'core-js/stable/structured-clone.js';
import 'core-js/stable/url/index.js';
import './locales.ts';
import './fetch.ts';
import { messageOf, resume, rule } from './host.ts';
import { requireBuiltIn } from './modules.ts';

/** Only a failed assertion, or a plain "no", blames the app. Any other error is a fault in the check. */
async function run(module: Promise<Record<string, unknown>>, name: string, page: string): Promise<void> {
  try {
    const check = (await module)[name];
    if (typeof check !== 'function') throw new Error(`the module exports no function "${name}"`);
    const answer = await check(JSON.parse(page));
    if (answer === undefined || answer === true) rule('holds', '');
    else if (answer === false || typeof answer === 'string') rule('fails', answer || 'the check returned false');
    else throw new Error('it must return nothing, a boolean, or a message');
  } catch (error) {
    // With no memory left for an error, QuickJS throws null.
    rule((error as Error)?.name === 'AssertionError' ? 'fails' : 'broke', messageOf(error ?? 'out of memory'));
  }
}

Object.assign(globalThis, { sandbox: { run, resume, require: requireBuiltIn } });
