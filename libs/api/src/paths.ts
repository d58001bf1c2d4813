/** The names in braces: `run` for `GET runs/{run}`. */
export type PathNames<Name> = Name extends `${string}{${infer First}}${infer Rest}` ? First | PathNames<Rest> : never;

/** A route's name is its method and its path. A path with no leading slash is under the project. */
export function methodAndPath(name: string): [method: string, path: string] {
  const [method = '', path = ''] = name.split(' ');
  return [method, path.startsWith('/') ? path : `/v1/projects/{project}/${path}`];
}
