export { withoutRetries } from './event.ts';
export { isCollector, readPublished, readRequest } from './read-events.ts';
