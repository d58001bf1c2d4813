import * as z from 'zod';
import { needFields } from './accounts.ts';
import { dataFormat } from './data-rows.ts';
import { budget, flag, list, section, text, variableName, variables, words } from './fields.ts';
import { hotspots } from './hotspots.ts';
import { stepList } from './steps/step-kind.ts';
import { pageUrl } from './urls.ts';
import { matrixFormat } from './variants.ts';

const someSteps = stepList.refine((steps) => steps.length > 0, 'must have at least one step');

const skipReason = words.transform((reason) => {
  if (/^(false|no)$/i.test(reason)) return '';
  return /^(true|yes)$/i.test(reason) ? 'no reason was given' : reason;
});

export const testFormat = section({
  name: words.optional().describe("Defaults to the file's base name. Memory is kept under it."),
  description: text.optional(),
  url: pageUrl.optional().describe("The page to start on: absolute, or relative to the target's URL."),
  target: words.optional().describe('A target from qa-agent.yaml.'),
  tags: list(words).optional(),
  owner: words.optional().describe('Where its bugs go.'),
  vars: variables.optional().describe('Each may use the variables before it.'),
  data: dataFormat.optional(),
  skip: skipReason.optional().describe('Why it is not to run for now.'),
  files: list(words).optional().describe('Files that `do` steps may upload, relative to this file.'),
  budget: budget.optional(),
  rerun: flag.optional().describe('false if the test is not safe to run again to confirm a bug.'),
  'check-last-action': flag.optional().describe('true to fail if the last action causes an error or does nothing.'),
  ...needFields,
  hotspots: hotspots.optional(),
  matrix: matrixFormat.optional(),
  setup: stepList.optional(),
  steps: someSteps,
  teardown: stepList.optional().describe('Runs even when the test has failed.'),
});

export const skillFormat = section({
  name: words.optional().describe("Defaults to the file's base name. Memory is kept under it."),
  description: text.optional(),
  inputs: z
    .union([list(variableName), variables], 'must be a list of names, or "name: default" pairs')
    .optional()
    .describe('Required names, or names with defaults, where an empty default means required.'),
  vars: variables.optional(),
  files: list(words).optional().describe('Files that `do` steps may upload, relative to this file.'),
  shared: flag.optional().describe('Later tests of a run start from the state that it left, such as being signed in.'),
  outputs: list(variableName).optional().describe('Variables that the caller gets back.'),
  steps: someSteps,
});
