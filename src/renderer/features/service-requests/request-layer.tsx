import { Button, Group, Text, Title } from '@mantine/core';
import { useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { serviceRequestLayer, serviceRequestList } from '../../../contract/service-request-list';
import { type ServiceRequest, serviceRequestsApi } from '../../../contract/service-requests';
import type { Position } from '../../../domain/geometry/types';
import { isWorking, type Stage, STAGE_LABELS } from '../../../domain/rules/service-requests';
import { zoneTag } from '../../map/choices';
import type { Marker } from '../../map/crowd/sprites';
import { COLOURS, highlight } from '../../map/paint';
import { defineLayer, type District, type QuickSearch } from '../../map/registry';
import { usePins } from '../../map/use-pins';
import { pointOf } from '../../map/use-place';
import { useMapTool } from '../../map/workspace/context';
import { DetailsPanel, ModePanel } from '../../map/workspace/panels';
import { CARRIED } from '../../ui/form/unsaved-guard';
import { OpenFromMap } from '../../ui/map-links';
import { Scroll } from '../../ui/page';
import { paths, returningToMap } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { SendDirections } from '../sites/send-directions';
import { RequestWork, WorkButtons } from './field-work';
import { NextSteps } from './request-actions';
import { RequestFacts } from './request-facts';
import { useRequestSearch } from './request-list';
import { RequestBadges, titleOf } from './request-status';

function RequestPanel({ request }: { request: ServiceRequest }) {
  const geometry = useMemo(() => pointOf(request), [request]);
  const open = <OpenFromMap to={paths.serviceRequest(request.id)} />;
  if (!geometry)
    return (
      <Scroll>
        <Title order={3}>{titleOf(request)}</Title>
        <Group>{open}</Group>
      </Scroll>
    );
  return (
    <DetailsPanel
      name={titleOf(request)}
      geometry={geometry}
      badges={<RequestBadges request={request} />}
      actions={
        <>
          <NextSteps request={request} />
          {isWorking(request) && <SendDirections requestIds={[request.id]} />}
          {open}
        </>
      }
    >
      <WorkButtons request={request} />
      <RequestFacts request={request} />
      <RequestWork request={request} />
    </DetailsPanel>
  );
}

interface State {
  stage: Stage;
  statusId: number | null;
}

/** Closed ones share a tick, which is off at first: they would hide the few that need work. */
const tagOf = ({ stage, statusId }: State) =>
  `requestStatus:${isWorking({ stage }) ? statusId : stage}`;

function markerOf({ stage, statusId }: State, { lookups }: District): Marker {
  const colour = lookups.requestStatuses.find(({ id }) => id === statusId)?.colour;
  return stage === 'closed'
    ? { colour: COLOURS.reference, icon: null, isHollow: true }
    : { colour: colour ?? COLOURS.request, icon: 'phone', isHollow: statusId === null };
}

function statesIn(district: District) {
  const states = [
    { name: STAGE_LABELS.pending, stage: 'pending' as const, id: null },
    ...district.lookups.requestStatuses.filter(isWorking),
    { name: STAGE_LABELS.closed, stage: 'closed' as const, id: null },
  ];
  return states.map(({ name, stage, id: statusId }) => ({
    label: name,
    tag: tagOf({ stage, statusId }),
    swatch: { shape: 'marker' as const, marker: markerOf({ stage, statusId }, district) },
  }));
}

export const requestLayer = defineLayer({
  id: 'serviceRequests',
  title: 'Service requests',
  noun: 'Service request',
  group: 'Service requests',
  route: serviceRequestLayer,
  height: 62,
  pickRank: 9,
  sent: { as: 'sr', noIds: 'Invalid SRId', noMatches: 'No records found' },
  tagsOf: (request) => [zoneTag(request), tagOf(request)],
  choices: statesIn,
  search: { list: serviceRequestList, useFilters: useRequestSearch },
  legend: (district) =>
    statesIn(district).map(({ label, tag, swatch }) => ({
      ...swatch,
      label: `SR: ${label}`,
      isName: true,
      counts: (request) => tagOf(request) === tag,
    })),
  crowd: { markerOf, clusterRadius: 3 },
  Details: ({ id }) => (
    <WithRecord route={serviceRequestsApi.get} id={id}>
      {(request) => <RequestPanel request={request} />}
    </WithRecord>
  ),
});

export const requestSearch: QuickSearch = {
  label: 'SR ID',
  placeholder: 'Its number',
  access: serviceRequestLayer.access,
  find: (text) =>
    /^[1-9]\d{0,8}$/.test(text)
      ? Promise.resolve([{ as: 'sr', ids: [Number(text)] }])
      : Promise.reject(new Error('Invalid SRId')),
};

export function CreateRequest() {
  const navigate = useNavigate();
  const [position, setPosition] = useState<Position | null>(null);
  useMapTool({
    ...usePins(position ? [position] : [], setPosition, setPosition),
    layers: position ? highlight('pin', { type: 'Point', coordinates: position }) : [],
  });
  const brought = position && { longitude: position[0], latitude: position[1] };
  const go = () =>
    void navigate(returningToMap(paths.addServiceRequest), {
      state: { ...CARRIED, ...(brought && { brought }) },
    });
  return (
    <ModePanel
      title="Create Service Request"
      hasWork={position !== null}
      actions={<Button onClick={go}>{position ? 'Finish' : 'Go by address'}</Button>}
    >
      <Text c="dimmed" role="status">
        {position ? 'Drag the pin to move it.' : 'Please click on map, or go by address.'}
      </Text>
    </ModePanel>
  );
}
