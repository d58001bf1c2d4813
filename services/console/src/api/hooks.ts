import { type Answer, type Api, createApi, type Given, type Input, isRefusal, type JsonRoute } from '@qa-agent/api';
import {
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useMemo, useRef } from 'react';
import { toast } from '../ui/toasts.tsx';
import { ApiError, connection } from './connection.ts';
import { useProject } from './session.ts';

/** For the current project. */
export function useApi(): Api {
  const project = useProject();
  return useMemo(() => createApi({ ...connection, project }), [project]);
}

interface ReadOptions<Reply> {
  /** Read again this often. */
  everyMs?: number | ((reply: Reply | undefined) => number | false);
  /** Read again when this changes. */
  version?: string;
}

/** What a route needs, which can be left out if it needs nothing, and then the options. */
export type Asking<Name extends JsonRoute> =
  object extends Input<Name>
    ? [input?: Input<Name>, options?: ReadOptions<Answer<Name>>]
    : [input: Input<Name>, options?: ReadOptions<Answer<Name>>];

export function useQueryOf<Name extends JsonRoute>(
  name: Name,
  ...[input, options]: Asking<Name>
): UseQueryOptions<Answer<Name>> {
  const [api, { everyMs, version } = {}] = [useApi(), options];
  return {
    queryKey: [api.url(name, ...([input] as Given<Name>)), version],
    queryFn: ({ signal }) => api(name, ...([{ ...input, signal }] as Given<Name>)),
    refetchInterval: typeof everyMs === 'function' ? ({ state }) => everyMs(state.data) : everyMs,
  };
}

export function useRead<Name extends JsonRoute>(name: Name, ...asking: Asking<Name>): UseQueryResult<Answer<Name>> {
  return useQuery(useQueryOf(name, ...asking));
}

interface ChangeOptions<Reply> {
  /** Shown when it has worked. */
  done?: string;
  onDone?(reply: Reply): void;
  /** The caller shows `error` itself, as a form does. */
  quiet?: boolean;
}

// `crypto.randomUUID` is missing from a page that is served over plain HTTP.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

/**
 * A change on the server. Afterwards all that is on the page is read again, and an error is shown as a toast.
 * It is safe to ask for twice: not sent while it is under way, and sent under the same key if its answer was lost.
 */
export function useChange<Value = void, Reply = unknown>(
  change: (api: Api, input: Value) => Promise<Reply>,
  { done, onDone, quiet }: ChangeOptions<Reply> = {},
): UseMutationResult<Reply, Error, Value> {
  const [project, queries] = [useProject(), useQueryClient()];
  const unanswered = useRef(new Map<string, { key: string; isUnderWay: boolean }>()).current;
  const mutation = useMutation({
    mutationFn(input: Value): Promise<Reply> {
      const key = unanswered.get(JSON.stringify([input]))?.key ?? newKey();
      return change(
        createApi({ ...connection, project, headers: { ...connection.headers, 'idempotency-key': key } }),
        input,
      );
    },
    onSuccess: (reply) => {
      if (done) toast(done);
      onDone?.(reply);
    },
    onError: (error) => quiet || toast(error.message, 'failed'),
    onSettled(_, error, input): void {
      const [asked, mayHaveArrived] = [JSON.stringify([input]), error instanceof ApiError && !isRefusal(error.status)];
      if (mayHaveArrived) Object.assign(unanswered.get(asked) ?? {}, { isUnderWay: false });
      else unanswered.delete(asked);
      void queries.invalidateQueries();
    },
  });
  function mutate(input: Value): void {
    const asked = JSON.stringify([input]);
    const { key = newKey(), isUnderWay } = unanswered.get(asked) ?? {};
    if (isUnderWay) return;
    unanswered.set(asked, { key, isUnderWay: true });
    mutation.mutate(input);
  }
  return { ...mutation, mutate } as UseMutationResult<Reply, Error, Value>;
}
