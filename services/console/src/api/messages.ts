// Reads replies that are protobuf messages in their JSON form.
import type { DescMessage, MessageShape } from '@bufbuild/protobuf';
import { type Answer, decode, type Given, type Input, type JsonOf, type JsonRoute } from '@qa-agent/api';
import { type UseQueryResult, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useCallback } from 'react';
import { type Asking, useApi, useQueryOf } from './hooks.ts';

/** Rules out a schema that is not the route's. */
type SchemaOf<Name extends JsonRoute, Desc extends DescMessage> = Answer<Name> extends JsonOf<Desc> ? Desc : never;

export function useMessage<Desc extends DescMessage, Name extends JsonRoute>(
  schema: Desc & NoInfer<SchemaOf<Name, Desc>>,
  name: Name,
  ...asking: Asking<Name>
): UseQueryResult<MessageShape<Desc>> {
  const select = useCallback((json: unknown) => decode<Desc>(schema, json as JsonOf<Desc>), [schema]);
  return useQuery({ ...useQueryOf(name, ...asking), select });
}

export interface Pages<Page> {
  data: Page[] | undefined;
  error: Error | null;
  refetch(): unknown;
  /** Set while there is another page. */
  more?: { load(): unknown; busy: boolean };
}

/** For a list whose pages each name the `next`. */
export function usePages<Desc extends DescMessage, Name extends JsonRoute>(
  schema: Desc & NoInfer<SchemaOf<Name, Desc>>,
  name: Name,
  input: Input<Name>,
  everyMs = 5000,
): Pages<MessageShape<Desc>> {
  const [api, { query }] = [useApi(), input as { query?: object }];
  const pages = useInfiniteQuery({
    queryKey: [api.url(name, ...([input] as Given<Name>)), 'pages'],
    initialPageParam: '',
    queryFn: async ({ pageParam: before, signal }) => {
      const json: unknown = await api(name, ...([{ ...input, query: { ...query, before }, signal }] as Given<Name>));
      return decode<Desc>(schema, json as JsonOf<Desc>);
    },
    getNextPageParam: (page) => (page as { next?: string }).next || undefined,
    // Someone who has gone further down is reading, and each page would have to be fetched again.
    refetchInterval: ({ state }) => ((state.data?.pages.length ?? 0) > 1 ? false : everyMs),
  });
  const more = pages.hasNextPage ? { load: () => pages.fetchNextPage(), busy: pages.isFetchingNextPage } : undefined;
  return { data: pages.data?.pages, error: pages.error, refetch: pages.refetch, more };
}
