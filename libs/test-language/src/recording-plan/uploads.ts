// Files that an author gives a test in the editor or the recorder.

export const mostUploadBytes: number = 2 * 1024 * 1024;

/** From the test's folder. It depends on the content, so that no two tests' files can be taken for each other. */
export function uploadPath(name: string, content: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (const byte of content) hash = Math.imul(hash ^ byte, 0x01000193);
  const plain = name
    .trim()
    .replace(/[\\/:*?"<>|$\p{Cc}]|^\.*$/gu, '_')
    .slice(-100);
  return `files/${(hash >>> 0).toString(16).padStart(8, '0')}/${plain}`;
}
