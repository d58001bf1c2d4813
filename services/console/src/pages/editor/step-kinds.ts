// The steps that the editor can write, in a person's words. Any other step is kept as it is.
import type { Format } from './structured.ts';

export interface StepField {
  /** As in a test file. */
  key: string;
  label: string;
  choices?: string[];
  format?: Format;
  example?: string;
}

export interface StepKind {
  label: string;
  group: 'In plain language' | 'Actions' | 'Checks' | 'More' | 'For engineers';
  /** What to write after it. A step with none takes no text. */
  prompt?: string;
  choices?: string[];
  format?: Format;
  fields?: StepField[];
  /** It has `with`. */
  takesInputs?: true;
}

const within: StepField = { key: 'in', label: 'in the row or card with', example: 'anywhere' };
const into: StepField = { key: 'into', label: 'into the field' };
const json: StepField = { key: 'json', label: 'with the JSON', format: 'yaml', example: '{ "role": "admin" }' };
const headers: StepField = { key: 'headers', label: 'and the headers', format: 'yaml', example: 'Name: value' };
const states = [
  '',
  'enabled',
  'disabled',
  'checked',
  'unchecked',
  'selected',
  'unselected',
  'expanded',
  'collapsed',
  'focused',
];
const onElement = (label: string): StepKind => ({
  label,
  group: 'Actions',
  prompt: 'The words on the control',
  fields: [within],
});

export const stepKinds: ReadonlyMap<string, StepKind> = new Map<string, StepKind>([
  ['do', { label: 'Do', group: 'In plain language', prompt: 'A goal, such as: Save the first job' }],
  [
    'expect',
    { label: 'Expect', group: 'In plain language', prompt: 'What must be true, such as: The job is under Saved jobs' },
  ],
  ['tap', onElement('Tap')],
  [
    'type',
    { label: 'Type', group: 'Actions', prompt: 'Text, or ${secret.NAME} for a password', fields: [into, within] },
  ],
  [
    'select',
    {
      label: 'Select',
      group: 'Actions',
      prompt: 'The option',
      fields: [{ key: 'from', label: 'from the list' }, within],
    },
  ],
  ['press', { label: 'Press a key', group: 'Actions', prompt: 'Enter', fields: [into] }],
  ['upload', { label: 'Upload', group: 'Actions', prompt: 'Choose a file', fields: [into, within] }],
  ['open', { label: 'Open', group: 'Actions', prompt: 'An address, such as /jobs' }],
  ['back', { label: 'Go back', group: 'Actions' }],
  ['reload', { label: 'Reload', group: 'Actions' }],
  ['hover', onElement('Hover over')],
  ['double-tap', onElement('Double-tap')],
  ['long-press', onElement('Long-press')],
  ['right-click', onElement('Right-click')],
  ['drag', { ...onElement('Drag'), fields: [{ key: 'to', label: 'to' }, within] }],
  ['scroll', { label: 'Scroll', group: 'Actions', prompt: 'down, up, left, right, top or bottom', fields: [within] }],
  ['scroll-to', onElement('Scroll to')],
  [
    'dialog',
    {
      label: 'Answer a dialog',
      group: 'Actions',
      prompt: 'Answer',
      choices: ['accept', 'dismiss'],
      fields: [{ key: 'answer', label: 'with the text' }],
    },
  ],
  ['see', { label: 'See', group: 'Checks', prompt: 'Text that must be shown', fields: [within] }],
  ['not-see', { label: 'Do not see', group: 'Checks', prompt: 'Text that must not be shown', fields: [within] }],
  [
    'check',
    {
      ...onElement('Check that'),
      group: 'Checks',
      fields: [{ key: 'is', label: 'is', choices: states }, { key: 'value', label: 'or holds' }, within],
    },
  ],
  ['see-url', { label: 'Be at', group: 'Checks', prompt: 'A path, such as /jobs/*' }],
  ['use', { label: 'Use a skill', group: 'More', prompt: "The skill's name", takesInputs: true }],
  [
    'read',
    {
      label: 'Read',
      group: 'More',
      prompt: 'A field or a caption',
      fields: [{ key: 'as', label: 'into the variable' }, within],
    },
  ],
  [
    'request',
    {
      label: 'Send a request',
      group: 'For engineers',
      prompt: 'POST /api/reset',
      fields: [json, headers, { key: 'save', label: 'and save', format: 'yaml', example: 'variable: path.in.reply' }],
    },
  ],
  [
    'mock',
    {
      label: 'Mock a reply',
      group: 'For engineers',
      prompt: 'GET /api/jobs*',
      fields: [
        { key: 'status', label: 'with the status', example: '200' },
        json,
        headers,
        { key: 'delay', label: 'after', example: '0s' },
      ],
    },
  ],
  [
    'events',
    {
      label: 'Expect events',
      group: 'For engineers',
      format: 'events',
      prompt: 'One a line: job_saved, or { name: job_saved, count: 1, properties: { id: 7 } }',
    },
  ],
  [
    'run',
    {
      label: 'Run a check',
      group: 'For engineers',
      prompt: 'A business check that a repository has pushed',
      fields: [{ key: 'function', label: 'calling', example: 'default' }],
      takesInputs: true,
    },
  ],
]);

export const isExact = ({ group }: StepKind): boolean => group === 'Actions' || group === 'Checks';
