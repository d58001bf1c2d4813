import type { ElementTable } from '../element-table.ts';
import { tableCallback } from '../page-contract.ts';
import { artifactPath, elementTablePath } from '../run-folder.ts';
import type { Evidence } from '../timeline/evidence.ts';

/** Evidence from the files beside the report. */
export function createFolderEvidence(): Evidence {
  const tables = new Map<string, ElementTable>();
  Object.assign(window, { [tableCallback]: (key: string, table: ElementTable) => tables.set(key, table) });
  return {
    screenshotUrl: artifactPath,
    async elementTable(treeKey: string): Promise<ElementTable | undefined> {
      const path = elementTablePath(treeKey);
      if (path && !tables.has(treeKey)) {
        const script = document.createElement('script');
        await new Promise((settle) => {
          document.head.append(Object.assign(script, { src: path, onload: settle, onerror: settle }));
        });
        script.remove();
      }
      return tables.get(treeKey);
    },
  };
}
