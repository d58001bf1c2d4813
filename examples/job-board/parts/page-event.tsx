import type { ReactElement } from 'react';

/** An analytics event that the client script sends when the page is reached. */
export function PageEvent({ name, properties }: { name: string; properties: object }): ReactElement {
  return <template data-event={name} data-properties={JSON.stringify(properties)} />;
}
