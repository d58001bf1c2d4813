import type { OpenAPIHono } from '@hono/zod-openapi';
import type { Parts } from '../parts.ts';
import { addActivityRoutes } from './activity.ts';
import { addBugReviewRoutes } from './bugs.ts';
import { addFigureRoutes } from './figures.ts';
import { addHealRoutes } from './heals.ts';
import { addConsolePages } from './pages.ts';
import { addRunLineRoutes } from './run-lines.ts';

export function addConsoleRoutes(app: OpenAPIHono, parts: Parts): void {
  for (const addRoutes of [addFigureRoutes, addRunLineRoutes, addHealRoutes, addBugReviewRoutes, addActivityRoutes])
    addRoutes(app, parts);
  addConsolePages(app);
}
