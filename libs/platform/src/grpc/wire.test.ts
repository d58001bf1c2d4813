import { DeviceBrokerService } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { definitionOf } from './wire.ts';

test("a reply with a later release's field can be sent on after it has been through JSON", () => {
  const { responseDeserialize, responseSerialize } = definitionOf(DeviceBrokerService.method.settle);
  const field99 = Buffer.from([0x9a, 0x06, 0x01, 0x61]);
  expect(responseSerialize(JSON.parse(JSON.stringify(responseDeserialize(field99))))).toHaveLength(0);
});
