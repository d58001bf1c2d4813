// Every route of the gateway, by its method and path. A path with no leading slash is under /v1/projects/{project}/.
import type * as z from 'zod';
import { controlRoutes } from './controls.ts';
import { gateRoutes } from './gates.ts';
import { goldenRoutes } from './golden.ts';
import { poolRoutes } from './pool.ts';
import { reviewRoutes } from './review.ts';
import { runRoutes } from './runs.ts';
import { sessionRoutes } from './session.ts';
import { suiteRoutes } from './suites.ts';
import { testRoutes } from './tests.ts';

export type { FlakyTest, Hold, Incident, Limits } from './controls.ts';
export { buildFormat, type CheckView, deployedFormat, type Gate, originPattern, type Policy } from './gates.ts';
export type { GoldenSetView } from './golden.ts';
export { type Answering, caseId, megabyte, nameFormat, pathFormats, type Route } from './route.ts';
export type { RunView } from './runs.ts';
export type { User } from './session.ts';
export {
  type Draft,
  type Push,
  type Removal,
  relativePath,
  type StudioRoute,
  skillPath,
  type TestView,
} from './tests.ts';

export const routes = {
  ...runRoutes,
  ...suiteRoutes,
  ...testRoutes,
  ...gateRoutes,
  ...controlRoutes,
  ...reviewRoutes,
  ...goldenRoutes,
  ...poolRoutes,
  ...sessionRoutes,
};

export type Routes = typeof routes;
export type RouteName = keyof Routes;

type ContentOf<Answering> = Answering extends { format: infer Format }
  ? z.output<Format>
  : Answering extends { raw: true }
    ? Response
    : undefined;

export type Answer<Name extends RouteName> =
  ContentOf<Routes[Name]['answer']> | (Routes[Name] extends { otherwise: infer Other } ? ContentOf<Other> : never);
