import { fromJsonString } from '@bufbuild/protobuf';
import { type Draft, DraftSchema, toStoredJson } from '@qa-agent/proto';

const version = 1;

export function writeDraft(draft: Draft): string {
  return toStoredJson(DraftSchema, { ...draft, version });
}

export function readDraft(text: string): Draft {
  const draft = fromJsonString(DraftSchema, text, { ignoreUnknownFields: true });
  if (draft.version !== version)
    throw new Error(`a recording has format ${draft.version}, and this qa-agent reads ${version}`);
  return draft;
}
