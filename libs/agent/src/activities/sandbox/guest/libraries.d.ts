// The ports of Node's modules for browsers. They have no types of their own, so they borrow Node's.
declare module 'assert/build/assert.js' {
  import assert from 'node:assert';
  export default assert;
}
declare module 'buffer/index.js' {
  export * from 'node:buffer';
}
declare module 'events/events.js';
declare module 'path-browserify';
declare module 'util/util.js';
declare module 'core-js/*';
