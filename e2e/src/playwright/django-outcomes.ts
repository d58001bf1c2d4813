// What the suite in django/ must do, by the titles of its specs.
import { isDeepStrictEqual } from 'node:util';

type Changes = Record<string, string | null>;

const signedOut = { sessions: undefined };

/** Besides one session. A spec that is not listed changes nothing else. */
const intended: Record<string, Record<string, string | null | undefined>> = {
  'refuses a wrong password': signedOut,
  'refuses someone who is not staff': signedOut,
  'logs out': signedOut,
  'adds a group': { 'group/Auditors': '' },
  'renames a group': { 'group/Editors': null, 'group/Writers': '' },
  'gives a group a permission': { 'group/Editors': 'view_user' },
  'deletes a group': { 'group/Reviewers': null },
  'makes a user staff': { 'user/carol': 'carol@example.com staff' },
  'names a user': { 'user/carol': 'carol@example.com Caroline Stone' },
  'adds a user': { 'user/dave': '' },
  'deactivates a user': { 'user/carol': 'carol@example.com inactive' },
  'deletes the selected users': { 'user/bobby': null },
};

export function didAsIntended(title: string, changes: Changes | undefined): boolean {
  const wanted = Object.entries({ sessions: '1', ...intended[title] }).filter(([, value]) => value !== undefined);
  return isDeepStrictEqual(changes, Object.fromEntries(wanted));
}

/** Those that meet a bug of broken_django.py. */
export const brokenSpecs: string[] = [
  'logs out',
  'adds a group',
  'renames a group',
  'deletes a group',
  'deletes the selected users',
  'searches for users',
  'filters out staff',
];
