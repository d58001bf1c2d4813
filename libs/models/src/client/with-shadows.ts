import type { ModelRole } from '@qa-agent/proto';
import type { Endpoint, ModelSettings, Shadow } from './endpoint.ts';
import type { Model } from './model.ts';

export type ModelMaker = (role: ModelRole, endpoint: Endpoint | undefined) => Model;

type Method<Request, Context, Response> = (request: Request, context: Context) => Promise<Response>;

/**
 * A role's method, answered by production or by the shadow that the request names. Production's answer says which
 * shadows have sampled the request, and it is for the caller to ask them, in its own time.
 */
export function withShadows<Request extends { shadow: string }, Context, Response extends object>(
  models: ModelSettings,
  role: Shadow['role'],
  methodFor: (endpoint: Endpoint | undefined) => Method<Request, Context, Response>,
): Method<Request, Context, Response> {
  const production = methodFor(models[role]);
  const shadows = models.shadows?.filter((shadow) => shadow.role === role) ?? [];
  const candidates = new Map(shadows.map(({ name, endpoint }) => [name, methodFor(endpoint)]));
  return async (request, context) => {
    // A replica with other settings has no model by that name.
    if (request.shadow) return (candidates.get(request.shadow) ?? methodFor(undefined))(request, context);
    const sampled = shadows.filter(({ sample }) => Math.random() < sample).map(({ name }) => name);
    return { ...(await production(request, context)), shadows: sampled };
  };
}
