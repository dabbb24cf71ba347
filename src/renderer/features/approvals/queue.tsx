import { Checkbox, Text, UnstyledButton } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef } from 'react';
import type { Waiting } from '../../../contract/approvals';
import { at, toggled } from '../../../domain/arrays';
import { formatHours } from '../../../domain/hours';
import { formatCents } from '../../../domain/money';
import { formatAcres } from '../../../domain/units';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import classes from './approvals.module.css';

const ITEM_PIXELS = 54;

export const KIND_LABELS = {
  block: 'Block',
  planRequest: 'Treatment request',
  reconciliation: 'Stock count',
  activity: 'Activity',
};

const sizeOf = (item: Waiting) =>
  'acres' in item
    ? formatAcres(item.acres)
    : 'hours' in item
      ? formatHours(item.hours)
      : formatCents(item.varianceCents);

export const keyOf = ({ kind, id }: Waiting) => `${kind} ${id}`;

interface Props {
  items: Waiting[];
  current: number;
  onCurrent: (index: number) => void;
  ticked: string[];
  onTick: (keys: string[]) => void;
}

export function Queue({ items, current, onCurrent, ticked, onTick }: Props) {
  const [words, { date }] = [useWords(), useDates()];
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ITEM_PIXELS,
    overscan: 8,
  });
  useEffect(() => virtual.scrollToIndex(current), [virtual, current]);
  const isAll = ticked.length === items.length;
  return (
    <div className={classes.column} style={{ gridArea: 'queue' }}>
      <div className={classes.item} style={{ minHeight: 40 }}>
        <Checkbox
          size="xs"
          label="Select all"
          checked={isAll}
          indeterminate={!isAll && ticked.length > 0}
          onChange={() => onTick(isAll ? [] : items.map(keyOf))}
        />
      </div>
      <div ref={scroller} style={{ overflow: 'auto' }}>
        <div
          role="list"
          aria-label="Waiting"
          style={{ position: 'relative', height: virtual.getTotalSize() }}
        >
          {virtual.getVirtualItems().map(({ index, start }) => {
            const item = at(items, index);
            return (
              <div
                key={keyOf(item)}
                role="listitem"
                className={classes.item}
                data-current={index === current}
                style={{ position: 'absolute', insetInline: 0, top: start, height: ITEM_PIXELS }}
              >
                <Checkbox
                  size="xs"
                  aria-label={`Select ${item.name}`}
                  checked={ticked.includes(keyOf(item))}
                  onChange={() => onTick(toggled(ticked, keyOf(item)))}
                />
                <UnstyledButton
                  flex={1}
                  miw={0}
                  h="100%"
                  pr="sm"
                  aria-current={index === current}
                  onClick={() => onCurrent(index)}
                >
                  <Text fw={550} truncate>
                    {item.name}
                  </Text>
                  <Text size="xs" c="dimmed" truncate>
                    {words(KIND_LABELS[item.kind])} ·{' '}
                    {item.kind === 'activity' && `${date(item.submittedAt)} · `}
                    {sizeOf(item)}
                  </Text>
                </UnstyledButton>
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
