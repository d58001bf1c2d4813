const idKey = 'ajs_anonymous_id';

/** Sends one event in the format of Segment's track call. */
export function track(event: string, properties: object): void {
  const anonymousId = localStorage.getItem(idKey) ?? randomId();
  localStorage.setItem(idKey, anonymousId);
  fetch('/v1/track', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'track', event, properties, anonymousId, messageId: randomId() }),
    // The user may leave the page at once.
    keepalive: true,
  }).catch(() => console.warn(`The ${event} event was not delivered.`));
}

export function trackPageEvents(): void {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // Reloading a page or going back to it is not another search or application.
  if (navigation?.type !== 'navigate') return;
  for (const { dataset } of document.querySelectorAll<HTMLElement>('[data-event]')) {
    track(String(dataset.event), JSON.parse(String(dataset.properties)));
  }
}

/** `crypto.randomUUID` is missing over plain HTTP, which is how an emulator or a container reaches the app. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, '0')).join('');
}
