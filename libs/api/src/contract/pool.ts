// Devices, the hosts that lend phones, test accounts and secrets.

import {
  AccountPoolSchema,
  LenderSchema,
  ListAccountsResponseSchema,
  ListDevicesResponseSchema,
  ListLendersResponseSchema,
  ListSecretsResponseSchema,
} from '@qa-agent/proto';
import * as z from 'zod';
import { empty, json, megabyte, message, nameFormat, type RouteTable, raw } from './route.ts';

const line = z
  .string()
  .trim()
  .regex(/^\P{Cc}{1,200}$/u, 'must be one line of up to 200 characters');
const enrolment = z.strictObject({
  name: nameFormat,
  owner: line,
  projects: z
    .array(nameFormat)
    .max(100)
    .optional()
    .describe("Whose tests may use its phones. Default: every project's."),
  labels: z
    .record(line, line)
    .refine((labels) => Object.keys(labels).length <= 20, 'may have 20 entries')
    .optional(),
  apps: z
    .array(z.string().regex(/^\w[\w.-]{0,199}$/, 'must be a package name or bundle id'))
    .max(20)
    .optional()
    .describe('Only filled into the command. The owner decides.'),
});
const udid = z
  .string()
  .regex(/^\w[\w.:-]{0,127}$/, 'is not a UDID')
  .optional()
  .describe('Default: every phone.');
const whichPhone = { body: z.strictObject({ udid }), bodyIsOptional: true } as const;
const secretName = { name: z.string().max(200) };
const done = empty('Done.');

export const poolRoutes = {
  'GET /v1/devices': {
    summary: 'List the pool',
    needs: 'viewer',
    answer: json('The pool.', message(ListDevicesResponseSchema)),
  },
  'POST /v1/devices/drain': {
    summary: 'Take devices out of the pool, or put them back',
    needs: 'admin',
    body: z.strictObject({ name: z.string().describe('A device or a host.'), drained: z.boolean() }),
    answer: done,
  },
  'GET accounts': {
    summary: 'List test accounts, and the locks that are held',
    needs: 'viewer',
    answer: json('The pools and their state.', message(ListAccountsResponseSchema)),
  },
  'PUT accounts/{persona}': {
    summary: "Replace a persona's accounts",
    needs: 'admin',
    body: message(AccountPoolSchema),
    answer: empty('Stored.'),
  },
  'DELETE accounts/{persona}': { summary: "Remove a persona's accounts", needs: 'admin', answer: empty('Removed.') },
  'GET secrets': {
    summary: 'List the names of secrets',
    needs: 'viewer',
    answer: json('Names, and never values.', message(ListSecretsResponseSchema)),
  },
  'PUT secrets/{name}': {
    summary: 'Set a secret',
    needs: 'admin',
    params: secretName,
    // Not strict: the refusal would quote an unknown key, which could be the secret in the wrong place.
    body: z.object({ value: z.string() }),
    answer: empty('Stored, encrypted.'),
  },
  'DELETE secrets/{name}': {
    summary: 'Remove a secret',
    needs: 'admin',
    params: secretName,
    answer: empty('Removed.'),
  },
  'GET /v1/hosts': {
    summary: 'List the hosts that lend phones',
    needs: 'viewer',
    answer: json('The hosts.', message(ListLendersResponseSchema)),
  },
  'POST /v1/hosts': {
    summary: 'Enrol a host',
    needs: 'admin',
    body: enrolment,
    answer: json('Shown only once.', z.object({ token: z.string(), command: z.string() }), 201),
  },
  'DELETE /v1/hosts/{name}': {
    summary: "Revoke a host's token",
    needs: 'admin',
    answer: empty('Its phones leave the pool at once.'),
  },
  'POST /v1/hosts/{name}/take-back': {
    summary: "Give a host's phones back to their owner",
    needs: 'admin',
    ...whichPhone,
    answer: empty('Only the owner can lend them again.'),
  },
  'GET /v1/host': { summary: 'Show this host', needs: 'host', answer: json('The host.', message(LenderSchema)) },
  'PUT /v1/host/hours': {
    summary: 'Set when it lends',
    needs: 'host',
    body: z.strictObject({ hours: z.string(), timeZone: z.string().max(100) }),
    answer: done,
  },
  'POST /v1/host/take-back': { summary: 'Take phones back at once', needs: 'host', ...whichPhone, answer: done },
  'POST /v1/host/resume': { summary: 'Lend them again', needs: 'host', ...whichPhone, answer: done },
  'POST /v1/host/exchange': {
    summary: 'Fetch calls for its phones, and answer them',
    needs: 'host',
    // A screenshot must also fit in one gRPC message.
    bodyBytes: 3 * megabyte,
    answer: raw("For an ExchangeRequest, an ExchangeResponse, both in protobuf's binary form."),
  },
} satisfies RouteTable;
