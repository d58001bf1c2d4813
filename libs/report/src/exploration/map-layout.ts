// Places the screens in rows, by how many passages they are from the first.
import type { ExplorationMap } from '@qa-agent/proto';

export const card = { width: 208, height: 186, picture: 130 };
const gap = { x: 24, y: 72 };
const mostInRow = 5;

export interface Layout {
  width: number;
  height: number;
  places: { x: number; y: number }[];
}

export function layOut({ screens, passages }: ExplorationMap): Layout {
  const depths = new Map(screens.length > 0 ? [[0, 0]] : []);
  for (const [screen, depth] of depths) {
    for (const { from, to } of passages) if (from === screen && !depths.has(to)) depths.set(to, depth + 1);
  }
  const deepest = Math.max(0, ...depths.values());
  const levels = Array.from({ length: deepest + 2 }, (_, depth) => [
    ...[...depths].flatMap(([screen, own]) => (own === depth ? screen : [])),
    ...(depth > deepest ? [...screens.keys()].filter((screen) => !depths.has(screen)) : []),
  ]);
  const rows = levels.flatMap((level) =>
    Array.from({ length: Math.ceil(level.length / mostInRow) }, (_, row) =>
      level.slice(row * mostInRow, (row + 1) * mostInRow),
    ),
  );
  const width = mostInRow * (card.width + gap.x);
  const places: Layout['places'] = [];
  for (const [row, members] of rows.entries()) {
    const left = (width - members.length * (card.width + gap.x) + gap.x) / 2;
    for (const [column, screen] of members.entries())
      places[screen] = { x: left + column * (card.width + gap.x), y: 4 + row * (card.height + gap.y) };
  }
  return { width, height: Math.max(0, rows.length * (card.height + gap.y) - gap.y) + 8, places };
}
