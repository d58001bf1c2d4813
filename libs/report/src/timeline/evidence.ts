import { type Context, createContext, type ReactNode } from 'react';
import type { ElementTable } from '../element-table.ts';

/** Where a timeline gets what is too big to travel with a result. */
export interface Evidence {
  screenshotUrl(key: string): string | undefined;
  /** Undefined where the tree was not kept. */
  elementTable(treeKey: string): Promise<ElementTable | undefined>;
  /** Where bugs have pages of their own. */
  bugLink?(id: string): ReactNode;
}

export const EvidenceContext: Context<Evidence> = createContext<Evidence>({
  screenshotUrl: () => undefined,
  elementTable: async () => undefined,
});
