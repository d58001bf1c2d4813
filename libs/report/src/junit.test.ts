import { Verdict } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { toJunit } from './junit.ts';
import { failedTest, hostileTest, sampleRun, sampleTest } from './sample-results.ts';

test('failed is a failure and inconclusive is an error', () => {
  const unsure = sampleTest({ verdict: Verdict.INCONCLUSIVE, reason: 'No model is set', variant: 'de' });
  const xml = toJunit(sampleRun(sampleTest({ durationMs: 1234.5 }), failedTest(), unsure));
  expect(xml).toMatch(/<testsuite [^>]*tests="3" failures="1" errors="1"/);
  expect(xml).toContain('<testcase name="Save a job" classname="jobs.qa.yaml" time="1.235"');
  expect(xml).toMatch(/<failure message="Not shown".*jobs.qa.yaml:9.*Observed: No saved jobs.*<\/failure>/s);
  expect(xml).toMatch(/name="Save a job \(de\)".*<error message="No model is set"/s);
});

test('one report holds nothing of the one before', () => {
  toJunit(sampleRun(failedTest()));
  expect(toJunit(sampleRun(sampleTest()))).not.toContain('List saved jobs');
});

test('hostile text adds no markup and no character that XML forbids', () => {
  const xml = toJunit(sampleRun(hostileTest(), hostileTest(Verdict.INCONCLUSIVE), sampleTest({ name: 'a\ud800b' })));
  const markup = xml.replace(/<!\[CDATA\[.*?\]\]>/gs, '');
  const tags = new Set([...markup.matchAll(/<\/?([^\s>/]+)/g)].map(([, name]) => name));
  expect([...tags].join(' ')).toBe('?xml testsuites testsuite testcase properties property failure system-out error');
  expect(markup.replace(/"[^"]*"/g, '')).not.toContain(']]>');
  expect(markup).not.toMatch(/&(?!(amp|lt|gt|quot);)/);
  expect(xml.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cs}\uffff]/u);
});
