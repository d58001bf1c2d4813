// Where a run's files lie, relative to its folder.

export const reportFile = 'report.html';
export const elementTablesFolder = 'elements';

// Keys become paths and script addresses, and a run.json can come from anywhere.
function isFileName(key: string): boolean {
  return /^\w[\w.-]*$/.test(key);
}

export function artifactPath(key: string | undefined): string | undefined {
  return key && isFileName(key) ? `artifacts/${key}` : undefined;
}

export function elementTablePath(treeKey: string): string | undefined {
  return isFileName(treeKey) ? `${elementTablesFolder}/${treeKey}.js` : undefined;
}
