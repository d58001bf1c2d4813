import { create } from '@bufbuild/protobuf';
import { type AcquireRequest, type Catalogue, PhrasebookSchema } from '@qa-agent/proto';
import type { Lease } from '../lease/lease.ts';
import { Interpreter } from './interpreter.ts';
import type { Language } from './language.ts';
import { Surveyor } from './surveyor.ts';

export function languageFor(
  lease: Lease,
  request: AcquireRequest,
  catalogue: Catalogue | undefined,
): Language | undefined {
  const data = (): string[] => [...request.variableValues, ...lease.typed].filter(Boolean);
  const [_unique, ...localeValues] = request.variableValues;
  if (lease.target.sourceLocale)
    return new Interpreter(lease, data, catalogue, request.phrasebook ?? create(PhrasebookSchema), localeValues);
  return lease.target.keepsLandmarks ? new Surveyor(data, lease.target.locale) : undefined;
}
