export { createTracking, type EventStore } from './tracking.ts';
