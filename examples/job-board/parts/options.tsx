import type { ReactElement } from 'react';

export function Options({ blank, values }: { blank: string; values: readonly string[] }): ReactElement {
  return (
    <>
      <option value="">{blank}</option>
      {values.map((value) => (
        <option key={value}>{value}</option>
      ))}
    </>
  );
}
