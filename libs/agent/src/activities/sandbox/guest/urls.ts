import 'core-js/stable/url/index.js';

// `assert` compares objects by their own properties. With none, any two addresses would be equal.
const href = { ...Object.getOwnPropertyDescriptor(URL.prototype, 'href'), enumerable: true };
const ComparableUrl = new Proxy(URL, {
  construct: (target, args, subclass) => Object.defineProperty(Reflect.construct(target, args, subclass), 'href', href),
});

Object.assign(globalThis, { URL: ComparableUrl });
