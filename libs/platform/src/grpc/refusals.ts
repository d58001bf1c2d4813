// Callers tell these apart by name, which crosses gRPC.

/** No device could do better, such as when a secret is not set. */
export class LeaseRefused extends Error {
  override name = 'LeaseRefused';
}

/** A lent phone has left the pool in mid-test. The test may start again on another. */
export class DeviceTakenBack extends Error {
  override name = 'DeviceTakenBack';
}

export class BadRequest extends Error {
  override name = 'BadRequest';
}

export class NotFound extends Error {
  override name = 'NotFound';
}
