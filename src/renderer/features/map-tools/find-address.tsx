import { Text } from '@mantine/core';
import { IconRadar2 } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { useDispatch } from 'react-redux';
import { addressesApi, type Place } from '../../../contract/addresses';
import { nearbySiteList } from '../../../contract/site-map';
import type { Point } from '../../../domain/geometry/types';
import { useSend } from '../../api/hooks';
import { AddressSearch } from '../../map/address-search';
import { focusRing, highlight } from '../../map/paint';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import { ModePanel } from '../../map/workspace/panels';
import { useWorkspaceState, workspaceActions } from '../../map/workspace/workspace-slice';
import { ActionButton } from '../../ui/action-button';
import { Facts } from '../../ui/facts';
import { useAttempt } from '../../ui/use-attempt';

const ADDRESS_ZOOM = 18;

export function FindAddress() {
  const [dispatch, send, { fit, startMode }] = [useDispatch(), useSend(), useWorkspace()];
  const { circle } = useWorkspaceState();
  const [text, setText] = useState('');
  const [place, setPlace] = useState<Place | null>(null);
  const { attempt, fault, clear } = useAttempt();
  const pin = useMemo(
    (): Point | null => place && { type: 'Point', coordinates: [place.longitude, place.latitude] },
    [place],
  );
  const choose = (chosen: Place | null) => {
    setPlace(chosen);
    setText(chosen?.address ?? '');
    clear();
  };
  useMapTool({
    layers: pin ? [...highlight('address', pin), ...focusRing(pin, 'address')] : [],
    ...(!pin && {
      cursor: 'crosshair',
      onClick: ({ position }) =>
        void attempt(async () => {
          const [longitude, latitude] = position.map(String);
          const near = await send(addressesApi.nearest, { query: { latitude, longitude } });
          if (!near) throw new Error('No address is on file within 250 m of there.');
          choose(near);
        }),
    }),
  });
  const searchAround = () => {
    dispatch(workspaceActions.changed({ circle: { ...circle, centre: pin?.coordinates ?? null } }));
    startMode('proximity');
  };
  return (
    <ModePanel
      title="Address Search"
      complaint={fault}
      actions={
        place && (
          <ActionButton
            primary
            needs={nearbySiteList.page}
            icon={IconRadar2}
            onClick={searchAround}
          >
            Sites near here
          </ActionButton>
        )
      }
    >
      <AddressSearch
        label="Address"
        value={text}
        onType={setText}
        onChoose={(chosen) => {
          choose(chosen);
          if (chosen) fit({ ...chosen, zoom: ADDRESS_ZOOM });
        }}
      />
      {place ? (
        <Facts
          items={{ Latitude: place.latitude.toFixed(6), Longitude: place.longitude.toFixed(6) }}
        />
      ) : (
        <Text c="dimmed">Or click the map for the nearest address on file.</Text>
      )}
    </ModePanel>
  );
}
