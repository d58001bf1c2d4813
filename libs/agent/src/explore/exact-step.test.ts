import { create, fromJsonString, toJsonString } from '@bufbuild/protobuf';
import { LocatorSchema, StepSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { type } from './exact-step.ts';
import { edgeValue } from './inputs.ts';

test('a step that types a long text with emoji can be stored and read again', () => {
  const field = { locator: create(LocatorSchema, { label: 'Search' }), words: 'textbox "Search"' };
  for (const value of [edgeValue('odd and long', '', {}), '💻'.repeat(40), `x${'💻'.repeat(40)}`]) {
    const step = type(field, value);
    expect(fromJsonString(StepSchema, toJsonString(StepSchema, step)).text).toMatch(/…, into: Search$/);
  }
});
