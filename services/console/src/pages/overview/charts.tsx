import type { DayTally, Tally } from '@qa-agent/proto';
import type { ReactNode } from 'react';
import { Area, Bar, CartesianGrid, ComposedChart, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';

export interface Series {
  name: string;
  colour: string;
  of(tally: Tally | undefined): number | undefined;
}

interface Props {
  title: string;
  days: DayTally[];
  series: Series[];
  format(value: number): string;
  /** A share from 0 to 1, drawn as a line. Otherwise the series are stacked bars. */
  isShare?: boolean;
}

const dayFormat = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', timeZone: 'UTC' });
const axis = { axisLine: false, tickLine: false, tick: { fill: 'var(--muted)', fontSize: 11 } };
const tooltip = { border: '1px solid var(--line)', borderRadius: 8, background: 'var(--card)', fontSize: 12 };

export default function DailyChart({ title, days, series, format, isShare }: Props): ReactNode {
  const points = days.map(({ day, tally }) => ({
    day: dayFormat.format(new Date(day)),
    ...Object.fromEntries(series.map(({ name, of }) => [name, of(tally)])),
  }));
  return (
    <ResponsiveContainer height={168}>
      <ComposedChart
        data={points}
        aria-label={`${title}, by day. The arrow keys move between days.`}
        margin={{ top: 6, right: 4 }}
      >
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis dataKey="day" minTickGap={36} {...axis} />
        <YAxis width={48} tickFormatter={format} tickCount={3} domain={isShare ? [0, 1] : undefined} {...axis} />
        <Tooltip
          contentStyle={tooltip}
          cursor={{ stroke: 'var(--edge)' }}
          formatter={(value) => format(Number(value))}
          isAnimationActive={false}
        />
        {series.map(({ name, colour }) => {
          const shared = { dataKey: name, fill: colour, isAnimationActive: false };
          return isShare ? (
            <Area
              key={name}
              {...shared}
              stroke={colour}
              strokeWidth={2}
              fillOpacity={0.1}
              dot={{ r: 1.5, fillOpacity: 1 }}
              connectNulls
            />
          ) : (
            <Bar key={name} {...shared} stackId="day" maxBarSize={28} radius={series.length > 1 ? 0 : [3, 3, 0, 0]} />
          );
        })}
      </ComposedChart>
    </ResponsiveContainer>
  );
}
