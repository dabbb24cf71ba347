import { Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Fragment, type ReactNode } from 'react';
import { dispatchApi, type Surroundings } from '../../../contract/dispatch';
import type { RequestRow } from '../../../contract/service-requests';
import { requestNumber, STAGE_LABELS } from '../../../domain/rules/service-requests';
import { useApi } from '../../api/hooks';
import { type Layer, shapes } from '../../map/layer';
import { COLOURS, labelStyle } from '../../map/paint';
import { pointOf } from '../../map/use-place';
import { Section } from '../../ui/page';
import { useDates } from '../../ui/use-dates';
import { formatDistance, RequestLink } from './request-status';

interface Subject {
  id?: number;
  callerPhone: string;
  callerEmail: string;
  address: string;
  latitude: number | null;
  longitude: number | null;
}

/** A caller's history and what is near, asked for as the dispatcher types. */
export function useSurroundings(subject: Subject): Surroundings | undefined {
  const pin = pointOf(subject);
  const asked = {
    phone: subject.callerPhone.slice(0, 40),
    email: subject.callerEmail,
    address: subject.address.length > 4 ? subject.address : '',
    longitude: pin ? String(pin.coordinates[0]) : '',
    latitude: pin ? String(pin.coordinates[1]) : '',
    exceptId: String(subject.id ?? ''),
  };
  const [settled] = useDebouncedValue(JSON.stringify(asked), 200);
  const query = JSON.parse(settled) as typeof asked;
  const { data, error } = useApi(dispatchApi.surroundings, { query });
  return error ? undefined : data;
}

export function nearbyLayers(around: Surroundings | undefined, isDark: boolean): Layer[] {
  const dots = (around?.nearby ?? []).flatMap((request) => {
    const geometry = pointOf(request);
    return geometry ? [{ geometry, label: labelStyle(requestNumber(request), { isDark }) }] : [];
  });
  const dot = { fill: COLOURS.request, line: COLOURS.white, width: 1.5, radius: 6 };
  return [
    shapes('nearby', dots, dot),
    shapes('nearby-names', dots, ({ label }) => ({ label: { ...label, isBelow: true } })),
  ];
}

interface Props {
  around: Surroundings;
  /** What can be done with an earlier request of the same caller, and with one nearby. */
  onHistory?: (request: RequestRow) => ReactNode;
  onNearby?: (request: RequestRow) => ReactNode;
}

export function SurroundingsLists({ around, onHistory, onNearby }: Props) {
  const { date } = useDates();
  const detailOf = (request: RequestRow) => [
    request.outcome ?? request.status ?? STAGE_LABELS[request.stage],
    request.type,
    date(request.receivedAt),
    request.callerName,
  ];
  return (
    <>
      <Section title="This caller and address" empty="No earlier request.">
        {around.history.map((request) => (
          <RequestLink key={request.id} request={request} detail={detailOf(request)}>
            {onHistory?.(request)}
          </RequestLink>
        ))}
      </Section>
      <Section
        title="Open requests nearby"
        empty={(around.zone ?? around.around) ? 'None within half a mile.' : 'None is known.'}
      >
        {around.nearby.map((request, index) => (
          <Fragment key={request.id}>
            {index === 0 && around.around && (
              <Text size="xs" c="dimmed">
                Around {around.around}
              </Text>
            )}
            <RequestLink request={request} detail={detailOf(request)}>
              {formatDistance(request.distanceMetres)}
              {onNearby?.(request)}
            </RequestLink>
          </Fragment>
        ))}
      </Section>
    </>
  );
}
