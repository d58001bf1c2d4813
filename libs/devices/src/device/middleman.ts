export interface PassingRequest {
  method: string;
  url: string;
  /** A page load, or a call from script. */
  kind: 'page' | 'data';
  body?: string;
}

export interface PassingReply {
  status: number;
  headers: { name: string; value: string }[];
  /** Decompressed. Unset for a redirect, a stream, and anything that is neither text nor JSON. */
  body?: Uint8Array;
}

/** Stands between an app and its server. Unlike a mock's, its replies are logged as the server's own. */
export interface Middleman {
  /** With a reply, the request does not leave the device. */
  onRequest(request: PassingRequest): PassingReply | undefined;
  /** With a body, the app gets that in place of the server's. */
  onReply(request: PassingRequest, reply: PassingReply): Uint8Array | undefined;
}
