// A path without a leading slash is in the current project: `runs` is /v1/projects/PROJECT/runs.
import {
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { useCallback } from 'react';
import { toast } from '../ui/toasts.tsx';
import { type RequestOptions, request } from './request.ts';
import { useProject } from './session.ts';

export type Api = <Reply = void>(path: string, options?: RequestOptions) => Promise<Reply>;

export function useUrl(): (path: string) => string {
  const project = useProject();
  return useCallback((path) => (path.startsWith('/') ? path : `/v1/projects/${project}/${path}`), [project]);
}

export function useApi(): Api {
  const url = useUrl();
  return useCallback((path, options) => request(url(path), options), [url]);
}

interface ReadOptions<Reply> {
  /** Read again this often. */
  everyMs?: number | ((reply: Reply | undefined) => number | false);
  enabled?: boolean;
}

export function useRead<Reply>(path: string, { everyMs, enabled }: ReadOptions<Reply> = {}): UseQueryResult<Reply> {
  const url = useUrl()(path);
  return useQuery<Reply>({
    queryKey: [url],
    queryFn: ({ signal }) => request<Reply>(url, { signal }),
    refetchInterval: typeof everyMs === 'function' ? ({ state }) => everyMs(state.data) : everyMs,
    enabled,
  });
}

interface ChangeOptions<Reply> {
  /** Shown when it has worked. */
  done?: string;
  onDone?(reply: Reply): void;
  /** The caller shows `error` itself, as a form does. */
  quiet?: boolean;
}

/** A change on the server. Afterwards all that is on the page is read again, and an error is shown as a toast. */
export function useChange<Input = void, Reply = unknown>(
  change: (api: Api, input: Input) => Promise<Reply>,
  { done, onDone, quiet }: ChangeOptions<Reply> = {},
): UseMutationResult<Reply, Error, Input> {
  const [api, queries] = [useApi(), useQueryClient()];
  return useMutation({
    mutationFn: (input: Input) => change(api, input),
    onSuccess: (reply) => {
      if (done) toast(done);
      onDone?.(reply);
    },
    onError: (error) => quiet || toast(error.message, 'failed'),
    onSettled: () => void queries.invalidateQueries(),
  });
}
