import { Badge, ColorSwatch, Text } from '@mantine/core';
import type { ComponentProps } from 'react';
import type { RequestRow } from '../../../contract/service-requests';
import { isOverdue, requestNumber, STAGE_LABELS } from '../../../domain/rules/service-requests';
import { formatFeet, formatNumber, toFeet, toMiles } from '../../../domain/units';
import { COLOURS } from '../../map/paint';
import { RelatedRow } from '../../ui/facts';
import { paths } from '../../ui/paths';
import { useDates } from '../../ui/use-dates';

interface Props {
  request: RequestRow;
}

export const titleOf = (request: RequestRow) => `${requestNumber(request)} · ${request.name}`;

export const formatDistance = (metres: number) =>
  toFeet(metres) < 1000
    ? formatFeet(Math.round(toFeet(metres)))
    : `${formatNumber(toMiles(metres), 1)} mi`;

/** A district picks its own colours, so they are kept off the text. */
export function StatusBadge({ request: { stage, status, statusColour } }: Props) {
  const dot = <ColorSwatch size={8} withShadow={false} color={statusColour ?? COLOURS.reference} />;
  return (
    <Badge color={stage === 'pending' ? 'yellow' : 'gray'} flex="none" leftSection={status && dot}>
      {status ?? STAGE_LABELS[stage]}
    </Badge>
  );
}

export function RequestBadges({ request }: Props) {
  const warnings = [
    request.isUrgent ? 'Urgent' : request.priority === 'high' && 'High priority',
    isOverdue(request, useDates().today()) && 'Overdue',
  ].filter((label) => label !== false);
  return (
    <>
      <StatusBadge request={request} />
      {warnings.map((label) => (
        <Badge key={label} color="red" flex="none">
          {label}
        </Badge>
      ))}
    </>
  );
}

export function Due({ request }: Props) {
  const { day, today } = useDates();
  const isLate = isOverdue(request, today());
  return (
    <Text span c={isLate ? 'var(--mantine-color-error)' : undefined}>
      {day(request.dueOn)}
      {isLate && ', late'}
    </Text>
  );
}

type RowProps = Pick<ComponentProps<typeof RelatedRow>, 'detail' | 'children'>;

export const RequestLink = ({ request, ...row }: Props & RowProps) => (
  <RelatedRow name={titleOf(request)} to={paths.serviceRequest(request.id)} {...row} />
);
