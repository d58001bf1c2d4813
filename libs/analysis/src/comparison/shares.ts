const z95 = 1.96;

/** The 95% Wilson interval of a share. With nothing counted, it could be anything. */
export function wilson(right: number, total: number): [number, number] {
  if (total === 0) return [0, 1];
  const share = right / total;
  const centre = share + z95 ** 2 / (2 * total);
  const spread = z95 * Math.sqrt((share * (1 - share)) / total + z95 ** 2 / (4 * total ** 2));
  const scale = 1 + z95 ** 2 / total;
  return [Math.max(0, (centre - spread) / scale), Math.min(1, (centre + spread) / scale)];
}

export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export function shareInWords(right: number, total: number): string {
  if (total === 0) return 'none counted';
  return `${right} of ${total}, ${percent(right / total)} (${wilson(right, total).map(percent).join(' to ')})`;
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
