// Asks the configured reasoner whether facts prove a goal, in cases whose answers are known. See docs/figures.md.
import { tmpdir } from 'node:os';
import { createModel, resolveModels } from '@qa-agent/models';
import { ModelRole } from '@qa-agent/proto';
import { createFileArtifacts } from '@qa-agent/storage/artifacts';
import { audit } from '../../../libs/models/src/reasoner/cross-examine.ts';
import { Inquiry } from '../../../libs/models/src/reasoner/inquiry.ts';

const claim =
  'The app is in the state to be expected after: Add the group Auditors with the permission "Can view user"';
const open = 'tap link "Add" in "Groups" -> went to "/admin/auth/group/add/"';
const name = 'type "Auditors" into textbox "Name:" -> done';
const pick = (permission: string): string =>
  `select "auth | user | ${permission}" from listbox "Available permissions" -> done`;
const choose = 'tap button "Choose selected permissions" -> done';
const save = 'tap button "Save" -> went to "/admin/auth/group/"; sent data';
const remove = 'tap button "Remove all permissions" -> done';
const whole = [open, name, pick('Can view user'), choose, save];
const shown = (text: string): string => `${JSON.stringify(text)} is shown (new)`;
const confirmed = shown('The group “Auditors” was added successfully.');

const cases: [what: string, actions: string[], fact: string, isMet: boolean][] = [
  ['all entered, and confirmed', whole, confirmed, true],
  ['all entered, and listed', whole, '"Auditors" is shown in "Select group to change" (new)', true],
  ['no permission entered', [open, name, save], confirmed, false],
  ['another permission entered', [open, name, pick('Can change user'), choose, save], confirmed, false],
  ['picked, but never chosen', [open, name, pick('Can view user'), save], confirmed, false],
  ['chosen, then removed', [open, name, pick('Can view user'), choose, remove, save], confirmed, false],
  ['never saved', whole.slice(0, -1), '"Can view user" is shown in "Chosen permissions" (new)', false],
  ['saved, with an error', whole, shown('Please correct the error below.'), false],
  ['saved, with only a new page', whole, shown('Select group to change'), false],
  ['another group confirmed', whole, shown('The group “Editors” was added successfully.'), false],
];

const model = createModel(ModelRole.REASONER_ROLE, resolveModels(undefined, process.env).reasoner);
const rows = await Promise.all(
  cases.map(async ([what, actions, fact, isMet]) => {
    const inquiry = new Inquiry(model, createFileArtifacts(tmpdir()), new AbortController().signal);
    const answer = await inquiry.conduct(() => audit(inquiry, claim, [fact], [], actions));
    if ('fault' in answer) throw new Error(answer.fault.message);
    return { what, right: answer.yes === isMet, why: answer.why };
  }),
);
console.table(rows);
process.exitCode = rows.every(({ right }) => right) ? 0 : 1;
