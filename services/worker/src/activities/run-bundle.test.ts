import { create } from '@bufbuild/protobuf';
import { AppReset, RunRequestSchema, TargetSchema, TestPackageSchema, TestSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { mergePackages } from './merge-packages.ts';
import { retarget } from './retarget.ts';

test('each stored test keeps the skill that it was written for', () => {
  const using = (path, text) => {
    const tests = [{ steps: [{ body: { case: 'use', value: { skill: 'enter' } } }] }];
    const skills = { enter: { name: 'enter', steps: [{ text }] } };
    return create(TestPackageSchema, { path, upload: { bundle: { tests, skills } } });
  };
  const { tests, skills } = mergePackages([using('a', 'old'), using('b', 'new'), using('c', 'old')]).bundle;
  expect(tests.map(({ steps }) => skills[steps[0].body.value.skill].steps[0].text)).toEqual(['old', 'new', 'old']);
  expect(Object.keys(skills)).toHaveLength(2);
});

const targets = [
  { name: 'staging', url: 'https://staging.test/', headers: { key: '${secret.STAGING}' } },
  { name: 'live', url: 'https://live.test/', headers: { gate: '${secret.LIVE}' }, locale: 'en-US' },
  { name: 'phone', mobile: { appId: 'shop' } },
].map((fields) => create(TargetSchema, fields));

function moved(request) {
  const target = { ...targets[0], locale: 'ar', account: 'member', headers: { ...targets[0].headers, flag: 'on' } };
  const one = create(TestSchema, { url: 'https://staging.test/jobs?q=${role}', variant: 'ar beta', target });
  retarget([one], create(RunRequestSchema, request), targets);
  return one;
}

test("a gate's target takes the variant along, and none of the old target's credentials", () => {
  const { url, target, secretNames } = moved({ target: 'live' });
  expect([url, secretNames, target.locale, target.account]).toEqual([
    'https://live.test/jobs?q=${role}',
    ['LIVE'],
    'ar',
    'member',
  ]);
  expect(target.sourceLocale).toBe('en-US');
  expect(target.headers).toEqual({ gate: '${secret.LIVE}', flag: 'on' });
  expect(() => moved({ target: 'gone' })).toThrow('gone');
});

test("a gate's app is installed afresh", () => {
  expect(moved({ target: 'phone', appFile: '/builds/7.apk' })).toMatchObject({
    url: '/',
    target: { mobile: { appFile: '/builds/7.apk', reset: AppReset.REINSTALL } },
  });
});
