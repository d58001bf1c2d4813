import type { Target } from '@qa-agent/proto';

/** The keys of a target that is a phone. */
export const mobileFields = {};

export function mobileTargetOf(_fields: object): Pick<Target, 'mobile'> {
  return {};
}
