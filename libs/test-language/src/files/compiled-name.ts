/** Of a business check. It differs from the source's name, which an upload may have in the same bundle. */
export function compiledName(module: string): string {
  return `${module}.compiled.mjs`;
}
