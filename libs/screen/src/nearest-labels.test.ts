import { create } from '@bufbuild/protobuf';
import { ScreenSchema } from '@qa-agent/proto';
import { expect, test } from 'vitest';
import { nearestLabels } from './nearest-labels.ts';

const names = ['Save changes', 'Sign in', 'Email address', 'Cancel', 'Send'];
const screen = create(ScreenSchema, { elements: names.map((name) => ({ role: 'button', name })) });

test.each([
  ['Save', ['Save changes']],
  ['Signin', ['Sign in']],
  ['E-mail', ['Email address']],
  ['Cancle', ['Cancel']],
  ['Checkout', []],
])('%s is near %j', (label, near) => expect(nearestLabels(screen, label)).toEqual(near));
