import { UnstyledButton } from '@mantine/core';
import { IconChevronDown, IconChevronUp } from '@tabler/icons-react';
import { memo, useState } from 'react';
import { sum } from '../../domain/arrays';
import type { Box } from '../../domain/geometry/types';
import { formatNumber } from '../../domain/units';
import { useWords } from '../ui/use-words';
import { strokesOf } from './crowd/icons';
import { inksOf, type Marker } from './crowd/sprites';
import classes from './map.module.css';
import { type LegendItem, legendOf, type Swatch } from './registry';
import { perLayer, type ShownLayer, tally } from './shown-layers';

function MarkerPicture({ marker }: { marker: Marker }) {
  const { fill, line } = inksOf(marker);
  return (
    <svg width={18} height={18} viewBox="-7 -7 38 38" aria-hidden style={{ flex: 'none' }}>
      <circle
        cx={12}
        cy={12}
        r={marker.icon ? 17.5 : 11}
        fill={fill}
        stroke={line}
        strokeWidth={2.5}
      />
      {marker.icon && (
        <path
          d={strokesOf(marker.icon).join(' ')}
          fill="none"
          stroke={line}
          strokeWidth={2.4}
          strokeLinecap="round"
        />
      )}
    </svg>
  );
}

export function SwatchPicture({ swatch }: { swatch: Swatch }) {
  if (swatch.shape === 'marker') return <MarkerPicture marker={swatch.marker} />;
  const { shape, fill = 'none', line, dashed } = swatch;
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

type Row = LegendItem<never> & { count?: number; isFolded?: boolean };

function Rows({ items }: { items: Row[] }) {
  const words = useWords();
  return items.map((item, index) => (
    <div key={index} hidden={item.isFolded}>
      <SwatchPicture swatch={item} />
      <span>{item.isName ? item.label : words(item.label)}</span>
      {item.count !== undefined && <data value={item.count}>{formatNumber(item.count)}</data>}
    </div>
  ));
}

export function Legend({ items }: { items: LegendItem[] }) {
  if (items.length === 0) return null;
  return (
    <div className={classes.legend} role="group" aria-label="Legend">
      <Rows items={items} />
    </div>
  );
}

const itemsIn = perLayer((shown, box: Box) => {
  const inView = tally(shown, box);
  return legendOf(shown.layer, shown.look, shown.all).flatMap((item) => {
    const count = sum(
      inView.map(([properties, n]) => (n && (item.counts?.(properties) ?? true) ? n : 0)),
    );
    return count > 0 ? [{ ...item, count, isKept: shown.layer.fadesCrowds }] : [];
  });
});

const MOST_ROWS = 7;
/** The rows of a layer that is drawn over the crowds come before any of theirs. */
const weightOf = ({ count, isKept }: { count: number; isKept: boolean | undefined }) =>
  isKept ? Number.MAX_SAFE_INTEGER : count;

/** What is in view, and how many of each. A long legend starts with just the commonest. */
export const LiveLegend = memo(function LiveLegend({
  shown,
  box,
}: {
  shown: ShownLayer[];
  box: Box;
}) {
  const [isOpen, setOpen] = useState(() => innerWidth >= 900);
  const items = isOpen ? shown.toReversed().flatMap((each) => itemsIn(each, box)) : [];
  const [isWhole, setWhole] = useState(false);
  const rare =
    items.length > MOST_ROWS + 1
      ? items.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(MOST_ROWS)
      : [];
  const Chevron = isOpen ? IconChevronDown : IconChevronUp;
  return (
    <div className={classes.legend} role="group" aria-label="Legend">
      <UnstyledButton aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'In view' : 'Legend'}
        <Chevron size={14} />
      </UnstyledButton>
      <Rows items={items.map((item) => ({ ...item, isFolded: !isWhole && rare.includes(item) }))} />
      {rare.length > 0 && (
        <UnstyledButton className={classes.more} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Fewer kinds' : `${rare.length} other kinds`}
        </UnstyledButton>
      )}
    </div>
  );
});
