import { Badge, Group } from '@mantine/core';
import { describeMovement, type Movement } from '../../../contract/stock-ledger';
import { isExpired, MOVEMENT_KIND_LABELS } from '../../../domain/rules/stock';
import { LinkTo } from '../../ui/link-to';
import { labelFilter } from '../../ui/list/common-filters';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';

export function Expiry({ expiresOn }: { expiresOn: string | null }) {
  const { day, today } = useDates();
  if (expiresOn === null) return null;
  return (
    <Group gap={6} wrap="nowrap" style={{ whiteSpace: 'nowrap' }}>
      {day(expiresOn)}
      {isExpired({ expiresOn }, today()) && (
        <Badge color="red" flex="none">
          Expired
        </Badge>
      )}
    </Group>
  );
}

export function MovementBadges({ reversedById, overdrew }: Movement) {
  if (!reversedById && !overdrew) return null;
  return (
    <Badge color={reversedById ? 'gray' : 'red'} flex="none">
      {reversedById ? 'Reversed' : 'Overdrew'}
    </Badge>
  );
}

/** What the ledger and a stock card have in common. */
export const LEDGER_CELLS = {
  id: { width: 60 },
  movedAt: { width: 112 },
  kind: {
    width: 150,
    render: (row: Movement) => (
      <Group gap={6} wrap="nowrap">
        <LinkTo to={paths.movement(row.id)}>{describeMovement(row)}</LinkTo>
        <MovementBadges {...row} />
      </Group>
    ),
  },
  lot: { width: 95 },
  quantity: { width: 105 },
  unit: { width: 64 },
};

export const LEDGER_FILTERS = [
  labelFilter('kinds', 'Entry', MOVEMENT_KIND_LABELS),
  { key: 'movedFrom', label: 'From date', type: 'date' },
  { key: 'movedTo', label: 'To date', type: 'date' },
] as const;
