import { createHash } from 'node:crypto';
import { type RunAudit, RunAuditSchema, type RunResult, RunResultSchema } from '@qa-agent/proto';
import { source as script } from '../../gen/page-script.ts';
import { languageStyles } from '../languages/styles.ts';
import { firstFailure, testVerdict } from '../outcome.ts';
import { auditDataId, rootId, runDataId } from '../page-contract.ts';
import { printable } from '../printable.ts';
import { summarize } from '../summary.ts';
import { describeUsage, describeVerdicts, problemLines, testTitle } from '../wording.ts';
import { embedded } from './embedded-run.ts';
import { pageStyles } from './page-styles.ts';
import { theme } from './theme.ts';
import { timelineStyles } from './timeline-styles.ts';

const styles = `${theme}${pageStyles}${timelineStyles}${languageStyles}`;

function hashSource(content: string): string {
  return `'sha256-${createHash('sha256').update(content).digest('base64')}'`;
}

const policy = [
  "default-src 'none'",
  // 'strict-dynamic' lets our script, and nothing else, load element tables.
  `script-src ${hashSource(script)} 'strict-dynamic'`,
  `style-src ${hashSource(styles)}`,
  "img-src 'self' file: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** What a viewer that runs no script shows. */
function plainResults(run: RunResult): string {
  const summary = summarize(run);
  const tests = run.tests.flatMap((test) => {
    const verdict = testVerdict(test);
    const flaky = firstFailure(test);
    const details = verdict === 'passed' && !flaky ? [] : problemLines(flaky ?? test);
    return [`${flaky ? 'flaky' : verdict}: ${testTitle(test)}`, ...details.map((line) => `  ${line}`)];
  });
  const skipped = run.skipped.map((test) => `skipped: ${testTitle(test)}: ${test.reason}`);
  const text = [describeVerdicts(summary), describeUsage(summary), '', ...tests, ...skipped].map(printable).join('\n');
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
}

export function toHtml(run: RunResult, audit?: RunAudit): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${describeVerdicts(summarize(run))} · QA Agent</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<div id="${rootId}"><pre class="plain">${plainResults(run)}</pre></div>
<script type="application/json" id="${runDataId}">${embedded(RunResultSchema, run)}</script>
${audit ? `<script type="application/json" id="${auditDataId}">${embedded(RunAuditSchema, audit)}</script>` : ''}
<script>${script}</script>
</body>
</html>
`;
}
