// The steps that the editor can write, in a person's words. Any other step is kept as it is.

export interface StepField {
  /** As in a test file. */
  key: string;
  label: string;
  choices?: string[];
}

export interface StepKind {
  label: string;
  group: 'In plain language' | 'Actions' | 'Checks' | 'More';
  /** What to write after it. A step with none takes no text. */
  prompt?: string;
  choices?: string[];
  fields?: StepField[];
}

const within: StepField = { key: 'in', label: 'in the row or card with' };
const into: StepField = { key: 'into', label: 'into the field' };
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
  ['use', { label: 'Use a skill', group: 'More', prompt: "The skill's name" }],
  [
    'read',
    {
      label: 'Read',
      group: 'More',
      prompt: 'A field or a caption',
      fields: [{ key: 'as', label: 'into the variable' }, within],
    },
  ],
]);

export const isExact = ({ group }: StepKind): boolean => group === 'Actions' || group === 'Checks';
