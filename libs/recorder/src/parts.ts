import type { MessageInitShape } from '@bufbuild/protobuf';
import type { AcquireRequestSchema, DeviceBrokerService, Draft, Test, WordingService } from '@qa-agent/proto';
import type { CallContext, Client } from '@qa-agent/proto/rpc';
import type { ArtifactStore } from '@qa-agent/storage/artifacts';
import type { MemoryStore } from '@qa-agent/storage/memory';

/** A request that cannot be granted, with the HTTP status that says so. Its message is for the person. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly status: 400 | 403 | 404 | 409 | 429 | 503;

  constructor(status: Refusal['status'], message: string) {
    super(message);
    this.status = status;
  }
}

export interface DraftStore {
  add(draft: Draft): Promise<void>;
  get(id: string): Promise<Draft | undefined>;
  /** The newest first. */
  list(most: number): Promise<Draft[]>;
  /** No other change comes between reading it and writing it. If `change` throws, nothing is written. */
  update(id: string, change: (draft: Draft) => Draft): Promise<Draft | undefined>;
  remove(id: string): Promise<void>;
}

/** Values go in and never come out. */
export interface SecretKeeper {
  /** It may leave out those that hold `value`, which a recording can then share. */
  names(value?: string): Promise<string[]>;
  put(name: string, value: string): Promise<void>;
  copy(from: string, to: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** By something that is stored, such as a test. */
  isInUse?(name: string): Promise<boolean>;
}

/** A test's uploads, by their paths from it. */
export type Files = Record<string, Uint8Array>;

/** All that differs between a laptop and one project of a cluster. */
export interface StudioParts {
  /** Who is asking. */
  user: string;
  project?: string;
  drafts: DraftStore;
  secrets: SecretKeeper;
  artifacts: ArtifactStore;
  memory: MemoryStore;
  wording: Client<typeof WordingService>;
  /** For calls on a lease that `lend` gave. */
  broker: Client<typeof DeviceBrokerService>;
  /** Waits for a device, and answers with its lease. */
  lend(request: MessageInitShape<typeof AcquireRequestSchema>, context: CallContext): Promise<string>;
  /** A lease that nobody uses ends by itself, as in a pool. */
  leasesLapse?: boolean;
  targets(): Promise<string[]>;
  /** Reads a test file as a run would. Throws a `Refusal` for a faulty one. */
  compile(source: string, files?: Files): Promise<Test>;
  /** Where `saveTest` puts tests, from the project's folder. */
  testFolder: string;
  /** Stores it as approved, and answers where. Throws a `Refusal` if the name is taken. */
  saveTest(name: string, source: string, files: Files): Promise<string>;
  /** For work that goes on after its request was answered. */
  onError(error: unknown): void;
}

const draftId = /^[a-f\d]{16}$/;
const noSuchDraft = (): Refusal => new Refusal(404, 'there is no such recording');

export async function findDraft({ drafts }: StudioParts, id: string): Promise<Draft> {
  const draft = draftId.test(id) ? await drafts.get(id) : undefined;
  if (!draft) throw noSuchDraft();
  return draft;
}

export async function changeDraft(parts: StudioParts, id: string, change: (draft: Draft) => Draft): Promise<Draft> {
  const draft = draftId.test(id) ? await parts.drafts.update(id, change) : undefined;
  if (!draft) throw noSuchDraft();
  return draft;
}

/** For a call that must end even if its caller has left. */
export const detached = ({ project }: StudioParts): CallContext => ({ signal: new AbortController().signal, project });
