export { withoutRetries } from './event.ts';
export { isCollector, type PublishedEvent, readPublished, readRequest } from './read-events.ts';
