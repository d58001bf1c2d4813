import type { ReactElement } from 'react';

const outlines = {
  back: 'M19 12H5m6-6-6 6 6 6',
  bookmark: 'M7 4h10a1 1 0 0 1 1 1v15l-6-4-6 4V5a1 1 0 0 1 1-1z',
  briefcase: 'M4 8h16v11H4zM9 8V5h6v3M4 13h16',
  check: 'm5 13 4 4L19 7',
  down: 'm6 9 6 6 6-6',
  pin: 'M12 21s7-6 7-11a7 7 0 0 0-14 0c0 5 7 11 7 11zm0-9a2 2 0 1 0 0-4 2 2 0 0 0 0 4z',
  search: 'M11 18a7 7 0 1 0 0-14 7 7 0 0 0 0 14zm5-2 4 4',
  send: 'M21 3 10 14M21 3l-7 18-4-7-7-4z',
  sunrise: 'M4 15a8 8 0 0 1 16 0zM1 17h22v2H1zM6 21h12v2H6zM11 0h2v5h-2zM2 5l1.5-1.5 3 3L5 8zM22 5l-1.5-1.5-3 3L19 8z',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  warning: 'M12 4 2 20h20zm0 6v4m0 3v.1',
};

export type IconName = keyof typeof outlines;

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
