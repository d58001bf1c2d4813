// Reads replies that are protobuf messages in their JSON form.
import { type DescMessage, fromJson, type JsonValue, type MessageShape } from '@bufbuild/protobuf';
import { type UseQueryResult, useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { useUrl } from './hooks.ts';
import { request } from './request.ts';

export function parse<Desc extends DescMessage>(schema: Desc, json: unknown): MessageShape<Desc> {
  return fromJson(schema, json as JsonValue, { ignoreUnknownFields: true });
}

/** Empty values are left out. */
export function withQuery(path: string, query: Record<string, string | undefined>): string {
  const search = new URLSearchParams(Object.entries(query).flatMap(([key, value]) => (value ? [[key, value]] : [])));
  return search.size > 0 ? `${path}?${search}` : path;
}

export function useMessage<Desc extends DescMessage>(
  schema: Desc,
  path: string,
  everyMs?: number,
): UseQueryResult<MessageShape<Desc>> {
  const url = useUrl()(path);
  return useQuery({
    queryKey: [url, schema.typeName],
    queryFn: async ({ signal }) => parse(schema, await request(url, { signal })),
    refetchInterval: everyMs,
  });
}

export interface Pages<Page> {
  data: Page[] | undefined;
  error: Error | null;
  refetch(): unknown;
  /** Set while there is another page. */
  more?: { load(): unknown; busy: boolean };
}

/** For a list whose pages each name the `next`. */
export function usePages<Desc extends DescMessage>(
  schema: Desc,
  path: string,
  query: Record<string, string | undefined> = {},
  everyMs = 5000,
): Pages<MessageShape<Desc>> {
  const url = useUrl()(path);
  const pages = useInfiniteQuery({
    queryKey: [url, query],
    initialPageParam: '',
    queryFn: async ({ pageParam: before, signal }) =>
      parse(schema, await request(withQuery(url, { ...query, before }), { signal })),
    getNextPageParam: (page) => (page as { next?: string }).next || undefined,
    // Someone who has gone further down is reading, and each page would have to be fetched again.
    refetchInterval: ({ state }) => ((state.data?.pages.length ?? 0) > 1 ? false : everyMs),
  });
  const more = pages.hasNextPage ? { load: () => pages.fetchNextPage(), busy: pages.isFetchingNextPage } : undefined;
  return { data: pages.data?.pages, error: pages.error, refetch: pages.refetch, more };
}
