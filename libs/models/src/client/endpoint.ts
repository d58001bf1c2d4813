import type { CoordinateFamily } from './coordinate-families.ts';
import type { OutboundProxy } from './proxy.ts';

/** Where one role's model is served, and the dialect that the server speaks. */
export interface Endpoint {
  model: string;
  /** Unset when the user named none, in which case nothing is sent. */
  baseUrl?: string;
  apiKey?: string;
  /** The variable that the key is read from, whether or not it is set. */
  apiKeyEnv?: string;
  /** Any value of these may be a secret. */
  headers?: Record<string, string>;
  query?: Record<string, string>;
  proxy?: OutboundProxy;
  /** For one request, from connecting to the last byte of its reply. */
  timeoutMs: number;
  responseFormat: 'json-schema' | 'json-object' | 'none';
  tokenField: 'max_completion_tokens' | 'max_tokens';
  maxTokens: number;
  /** Whether a reply that is cut off may be given more, because the user set no cap. */
  mayRaiseCap?: boolean;
  temperature?: number;
  imageDetail?: 'auto' | 'low' | 'high' | 'original';
  extraBody?: Record<string, unknown>;
  /** As set, or else as `doctor` measured it, or else guessed from the model's name, or else `pixels`. */
  coordinates: CoordinateFamily;
  /** USD per million tokens. */
  price?: { input: number; output: number };
}

/** A candidate that is asked beside production, and never acts. */
export interface Shadow {
  name: string;
  role: 'planner' | 'grounding';
  /** The share of production's questions that it gets. */
  sample: number;
  endpoint: Endpoint;
}

/** A role with no model is left out. */
export interface ModelSettings {
  planner?: Endpoint;
  grounding?: Endpoint;
  reasoner?: Endpoint;
  shadows?: Shadow[];
}
