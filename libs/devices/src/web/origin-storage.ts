// Expressions that copy an origin's local storage, session storage and IndexedDB out of a page and into another.
import { encoded } from './page-calls.ts';

const mostRecords = 1000;
const settled = `const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = request.oncomplete = () => resolve(request.result);
  request.onerror = request.onabort = request.onblocked = () => reject(request.error);
});`;

/** A database is left out whole if it is large, or holds what JSON cannot, such as a key or a file. */
export const readStorage: string = encoded(`(async () => {
  if (!location.protocol.startsWith('http')) return undefined;
  ${settled}
  const isPlain = (value, depth = 0) => typeof value !== 'object' ? typeof value !== 'bigint' : value === null ||
    (depth < 50 && (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype) &&
      Object.values(value).every((part) => isPlain(part, depth + 1)));
  const databases = [];
  for (const { name, version } of await indexedDB.databases()) {
    const database = await settled(indexedDB.open(name));
    const stores = [];
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((index) => store.index(index))
        .map(({ name, keyPath, unique, multiEntry }) => ({ name, keyPath, unique, multiEntry }));
      const [keys, values] = await Promise.all(
        [store.getAllKeys(null, ${mostRecords}), store.getAll(null, ${mostRecords})].map(settled));
      stores.push({ name: storeName, keyPath: store.keyPath, autoIncrement: store.autoIncrement, indexes, keys, values });
    }
    database.close();
    if (isPlain(stores) && stores.every(({ keys }) => keys.length < ${mostRecords})) databases.push({ name, version, stores });
  }
  return { origin: location.origin, local: Object.entries(localStorage), session: Object.entries(sessionStorage), databases };
})()`);

/** Opaque, apart from where it belongs. */
export interface OriginStorage {
  origin: string;
}

/** Replaces what the page's origin has stored. With only an origin, clears it. */
export function writeStorage(storage: OriginStorage): string {
  return encoded(`(async ({ local = [], session = [], databases = [] }) => {
    ${settled}
    for (const [area, entries] of [[localStorage, local], [sessionStorage, session]]) {
      area.clear();
      for (const [key, value] of entries) area.setItem(key, value);
    }
    // A worker may hold a database open, which must not hold up the test.
    const soon = (work) => Promise.race([work.catch(() => undefined), new Promise((resolve) => setTimeout(resolve, 5000))]);
    for (const { name } of await indexedDB.databases()) await soon(settled(indexedDB.deleteDatabase(name)));
    for (const { name, version, stores } of databases) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const { name, keyPath, autoIncrement, indexes, keys, values } of stores) {
          const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
          for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
          values.forEach((value, at) => store.put(value, keyPath === null ? keys[at] : undefined));
        }
      };
      (await soon(settled(opening)))?.close();
    }
    return true;
  })(JSON.parse(${JSON.stringify(JSON.stringify(storage))}))`);
}

export const blankPageOn = (origin: string): string => `${origin}/.qa-agent-blank`;
