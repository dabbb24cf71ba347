import { CloseButton, Text, UnstyledButton } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { Blocker } from '../../../domain/rules/verdict';
import { formatNumber } from '../../../domain/units';
import { RelatedRow } from '../../ui/facts';
import { Section } from '../../ui/page';
import classes from '../../ui/page.module.css';

const MOST_OFFERED = 30;

export interface Pickable {
  id: number;
  name: string;
  figure: string;
  /** Puts it first among those offered, and says why. */
  tag?: string | undefined;
  blocker?: Blocker;
}

export function Chosen({
  items,
  empty,
  onToggle,
}: {
  items: Pickable[];
  empty: string;
  onToggle: (item: Pickable) => void;
}) {
  return (
    <Section title="Selected" empty={empty}>
      {items.map((item) => (
        <RelatedRow key={item.id} name={item.name}>
          {item.figure}
          <CloseButton
            size="sm"
            aria-label={`Remove ${item.name}`}
            onClick={() => onToggle(item)}
          />
        </RelatedRow>
      ))}
    </Section>
  );
}

/** What can be clicked on the map can be picked here too, which a keyboard needs. */
export function Offered({
  items,
  onToggle,
}: {
  items: Pickable[];
  onToggle: (item: Pickable) => void;
}) {
  const usable = items
    .filter(({ blocker }) => !blocker)
    .sort(
      (a, b) =>
        Number(!a.tag) - Number(!b.tag) || a.name.localeCompare(b.name, 'en', { numeric: true }),
    );
  if (usable.length === 0) return <Text c="dimmed">No records available</Text>;
  return (
    <div>
      {usable.slice(0, MOST_OFFERED).map((item) => (
        <UnstyledButton
          key={item.id}
          className={classes.row}
          w="100%"
          aria-label={`Add ${item.name}`}
          onClick={() => onToggle(item)}
        >
          <IconPlus size={14} style={{ flex: 'none' }} />
          <Text flex={1} truncate>
            {item.name}
          </Text>
          <Text c={item.tag ? 'var(--mantine-color-anchor)' : 'dimmed'} flex="none">
            {item.tag ?? item.figure}
          </Text>
        </UnstyledButton>
      ))}
      {usable.length > MOST_OFFERED && (
        <Text c="dimmed" mt="xs">
          Search to see the other {formatNumber(usable.length - MOST_OFFERED)}.
        </Text>
      )}
    </div>
  );
}
