import { Group, Stack } from '@mantine/core';
import { useWords } from '../ui/use-words';
import classes from './map.module.css';
import type { LegendItem } from './registry';

export function Swatch({ shape, fill = 'none', line, dashed }: LegendItem) {
  const paint = {
    fill,
    fillOpacity: 0.7,
    stroke: line,
    strokeWidth: 1.5,
    strokeDasharray: dashed ? '3 2' : undefined,
  };
  return (
    <svg width={18} height={12} aria-hidden style={{ flex: 'none' }}>
      {shape === 'area' && <rect x={1} y={1} width={16} height={10} rx={1} {...paint} />}
      {shape === 'line' && <path d="M0 6h18" {...paint} strokeWidth={2.5} />}
      {shape === 'dot' && <circle cx={9} cy={6} r={4.5} {...paint} fillOpacity={1} />}
    </svg>
  );
}

export function Legend({ items }: { items: LegendItem[] }) {
  const words = useWords();
  if (items.length === 0) return null;
  return (
    <Stack className={classes.legend} gap={2} role="group" aria-label="Legend">
      {items.map((item) => (
        <Group key={item.label} gap={7} wrap="nowrap">
          <Swatch {...item} />
          {words(item.label)}
        </Group>
      ))}
    </Stack>
  );
}
