import { Text } from '@mantine/core';

/** What every chart shares, as props for recharts. */

export const [TEAL, RED, GREY] = ['#12988f', '#e03131', 'var(--mantine-color-dimmed)'];
export const AXIS = { stroke: 'var(--dipper-border)', tick: { fill: GREY, fontSize: 12 } };
export const STILL = { isAnimationActive: false };
export const BAR = { ...STILL, maxBarSize: 56 };

export const AVERAGE = {
  ...STILL,
  stroke: 'var(--mantine-color-text)',
  strokeDasharray: '5 3',
  strokeWidth: 1.5,
  dot: { r: 1 },
};

export const TIP = {
  ...STILL,
  contentStyle: {
    background: 'var(--mantine-color-body)',
    border: '1px solid var(--dipper-border)',
    borderRadius: 6,
  },
  itemStyle: { color: 'var(--mantine-color-text)', padding: 0 },
};

export const LEGEND = {
  position: 'top',
  iconSize: 12,
  formatter: (name: string) => (
    <Text span size="xs" c="dimmed">
      {name}
    </Text>
  ),
} as const;
