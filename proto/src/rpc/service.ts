import type { DescService, MessageInitShape, MessageShape } from '@bufbuild/protobuf';

export interface CallContext {
  signal: AbortSignal;
  /** On a cluster, the project that the call is made for. */
  project?: string;
}

/** What a service's factory returns: one function for each method in its .proto file. */
export type Service<Desc extends DescService> = {
  [Name in keyof Desc['method']]: (
    request: MessageShape<Desc['method'][Name]['input']>,
    context: CallContext,
  ) => Promise<MessageInitShape<Desc['method'][Name]['output']>>;
};

/** How a service is called, whether it runs in this process or another. */
export type Client<Desc extends DescService> = {
  [Name in keyof Desc['method']]: (
    request: MessageInitShape<Desc['method'][Name]['input']>,
    context: CallContext,
  ) => Promise<MessageShape<Desc['method'][Name]['output']>>;
};
