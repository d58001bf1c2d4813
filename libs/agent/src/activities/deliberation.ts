import type { ModelCall, ScreenRef } from '@qa-agent/proto';
import type { CallContext } from '@qa-agent/proto/rpc';
import type { DecisionRequest } from '../activity-types.ts';
import type { Backends } from './backends.ts';

export interface Deliberation {
  backends: Backends;
  request: DecisionRequest;
  context: CallContext;
  screen: ScreenRef;
  calls: ModelCall[];
}
