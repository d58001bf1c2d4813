import { create } from '@bufbuild/protobuf';
import { ScreenSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { kinOf, landmarkOf, mirrorKinOf } from './landmarks.ts';
import { sayingsOn } from './sayings.ts';

const linksTo = (...paths) =>
  create(ScreenSchema, {
    url: 'http://app.test/',
    elements: [
      { parent: -1 },
      ...paths.map((path, at) => ({
        role: 'link',
        text: `Link ${at}`,
        link: `http://app.test${path}`,
        marks: ['name:go', 'style:add', `place:${at}`],
      })),
    ],
  });

test.each([
  [['/groups/add', '/groups/add'], ['Link 1']],
  [
    ['/groups/1', '/groups/2'],
    ['Link 0', 'Link 1'],
  ],
  [
    ['/#', '/#'],
    ['Link 0', 'Link 1'],
  ],
])('of links to %j, the second may be %j', (paths, texts) => {
  const screen = linksTo(...paths);
  const landmark = landmarkOf(screen, sayingsOn(screen)[1], []);
  expect(kinOf(screen, landmark).map(({ text }) => text)).toEqual(texts);
});

test.each([
  ['only their icons', ['style:plain'], ['style:plain'], 2],
  ['their sides', ['style:pull-right', 'side:right'], ['style:pull-left', 'side:left'], 2],
  ['a style with no side', ['style:primary'], ['style:plain'], 1],
])('on a mirrored page, two buttons that differ in %s', (_, own, other, count) => {
  const buttons = [own, other].map((marks, at) => ({
    role: 'button',
    text: `Button ${at}`,
    marks: [`icon:${at}`, ...marks, 'place:bar'],
  }));
  const screen = create(ScreenSchema, { elements: [{ parent: -1 }, ...buttons] });
  expect(mirrorKinOf(screen, landmarkOf(screen, sayingsOn(screen)[0], []))).toHaveLength(count);
});
