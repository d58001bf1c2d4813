import { GroundKind, Source, Verdict } from '@qa-agent/proto';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { artifactPath } from '../run-folder.ts';
import { failedTest, hostileTest, refusedTest, sampleStep, sampleTest } from '../sample-results.ts';
import { EvidenceContext } from './evidence.ts';
import { Timeline } from './timeline.tsx';

const render = (result) =>
  renderToStaticMarkup(
    <EvidenceContext value={{ screenshotUrl: artifactPath, elementTable: async () => undefined }}>
      <Timeline test={result} />
    </EvidenceContext>,
  );
const renderStep = (fields) => render(sampleTest({ steps: [sampleStep(fields)] }));

const action = {
  source: Source.PLANNER,
  description: 'tap Keep',
  reasoning: 'It replaces Save',
  before: { screenshotKey: 'a.jpg', width: 800, height: 400 },
  bounds: { x: 200, y: 200, width: 80, height: 20 },
  effect: { appeared: ['${$}{5} off'], writes: ['POST /saved'] },
};

test('an action shows its target, who chose it, why, and its effect', () => {
  const html = renderStep({ actions: [action] });
  expect(html).toMatch(/<img src="artifacts\/a.jpg"[^>]* loading="lazy"/);
  expect(html).toContain('left:25.00%;top:50.00%;width:10.00%;height:5.00%');
  expect(html).toMatch(/Chosen by the planner.*It replaces Save.*“\$\{5\} off”.*Sent POST \/saved/s);
});

test('with no screenshot before an action, the one after it is shown unmarked, or none', () => {
  const bare = { ...action, before: { width: 800, height: 400 } };
  expect(renderStep({ actions: [bare] })).not.toContain('<img');
  const html = renderStep({ actions: [{ ...bare, after: { screenshotKey: 'b.jpg' } }] });
  expect(html).toContain('artifacts/b.jpg');
  expect(html).not.toContain('class="target"');
});

test('the miss of a healed step lies between the replayed actions and the planned ones', () => {
  const healing = { miss: { message: 'Save is gone' }, before: ['old path'], after: ['new path'] };
  const html = renderStep({ healing, actions: [{ source: Source.MEMORY, description: 'tap Jobs' }, action] });
  expect(html).toMatch(/tap Jobs.*Save is gone.*Before.*old path.*After.*new path.*tap Keep/s);
});

test('a failure shows expected beside observed, with its screenshot', () => {
  expect(render(failedTest())).toMatch(/failure.jpg.*Expected<\/dt><dd>1 saved job.*Observed<\/dt><dd>No saved jobs/s);
});

test('a failed check quotes the page once', () => {
  const [expected, observed] = ['"Paid" is shown', 'the page shows Your basket'];
  const reason = `expected ${expected}, but ${observed}`;
  const [grounds, check] = [[{ kind: GroundKind.MISSING, text: reason }], { facts: [{ expected, observed }] }];
  const html = renderStep({ verdict: Verdict.FAILED, expected, observed, reason, grounds, check });
  expect(html.match(/Your basket/g)).toHaveLength(1);
});

test('a step says why it passed, or what was missing, and how its writes went', () => {
  expect(renderStep({ grounds: [{ kind: GroundKind.EARNED, text: 'it was saved' }] })).toMatch(
    /Why it passed.*it was saved/,
  );
  const html = render(refusedTest());
  expect(html).toMatch(/What was missing.*audit was not sent.*What did go right.*refused by the server \(409\)/s);
  expect(html).not.toContain('Why it passed');
  expect(render(failedTest())).not.toContain('class="grounds"');
});

test('a long test opens only the step that needs attention', () => {
  const steps = Array.from({ length: 200 }, () => sampleStep({ actions: [action] }));
  const html = render(sampleTest({ verdict: Verdict.FAILED, steps: [...steps, ...failedTest().steps] }));
  expect(html.match(/<img src="[^"]*"/g)).toEqual(['<img src="artifacts/failure.jpg"']);
});

test('hostile text stays text', () => {
  const html = render(hostileTest());
  expect(html).toContain('&lt;img src=x');
  expect(html).not.toMatch(/<img src=x|<\/?script|<!--/);
});
