import { Box, Button, Group, Text } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { IconSatellite } from '@tabler/icons-react';
import { useMemo, useState } from 'react';
import { addressesApi } from '../../contract/addresses';
import { zonesApi } from '../../contract/zones';
import type { Point, Position } from '../../domain/geometry/types';
import { useSend } from '../api/hooks';
import { useFeatures } from '../api/layer-cache';
import { confirmSave } from '../ui/confirm';
import { openDialog } from '../ui/dialogs';
import { CoordinateEntry } from '../ui/form/coordinate-entry';
import { toastError } from '../ui/toasts';
import { AddressSearch } from './address-search';
import { featuresAt } from './hit-test';
import type { Layer } from './layer';
import { MapView } from './map-view';
import classes from './map.module.css';
import { highlight } from './paint';
import { SideMap } from './side-map';
import { useNeighbours } from './use-neighbours';
import { usePins } from './use-pins';

export interface Located {
  address: string;
  latitude: number | null;
  longitude: number | null;
}

export function pointOf({ latitude, longitude }: Omit<Located, 'address'>): Point | null {
  const isValid =
    latitude !== null &&
    longitude !== null &&
    Math.abs(latitude) <= 85 &&
    Math.abs(longitude) <= 180;
  return isValid ? { type: 'Point', coordinates: [longitude, latitude] } : null;
}

function openSatelliteView(pin: Point): void {
  const [longitude, latitude] = pin.coordinates;
  const embed = () => (
    <Box h={350} display="grid">
      <MapView satellite view={{ longitude, latitude, zoom: 18 }} layers={highlight('pin', pin)} />
    </Box>
  );
  openDialog('Satellite view', embed, 582);
}

/** Gives a way to ask, before saving, about a position that lies in none of the district's zones. */
export function useConfirmPlace(hasPlace: boolean) {
  const zones = useFeatures(zonesApi.layer, hasPlace);
  return async (place: Located): Promise<void> => {
    const position = hasPlace ? pointOf(place)?.coordinates : undefined;
    if (
      !position ||
      zones.length === 0 ||
      featuresAt(zones, { position, reachMetres: 0 }).length > 0
    )
      return;
    const message = `${place.latitude}, ${place.longitude} lies outside the district. West is negative. Save it there?`;
    await confirmSave(message);
  };
}

/** A form's address and position, and the map on which its pin is placed or dragged. */
export function usePlace(
  place: Located,
  errors: FormErrors,
  set: (changes: Partial<Located>) => void,
  isLocked: boolean,
  around: Layer[] = [],
  /** For a place that is not yet saved: typing another address takes the pin away. */
  isTentative = false,
) {
  const send = useSend();
  const { latitude, longitude } = place;
  // Kept stable, or each keystroke in the form would redraw the map.
  const pin = useMemo(() => pointOf({ latitude, longitude }), [latitude, longitude]);
  const neighbours = useNeighbours(pin);
  const [focus, setFocus] = useState(pin);
  const position: Position | null =
    longitude === null || latitude === null ? null : [longitude, latitude];

  // The address that the pin came with. One that was placed by hand has none.
  const [pinnedTo, setPinnedTo] = useState(pin ? place.address : '');
  const isOther = (text: string) => pin !== null && !text.startsWith(pinnedTo);
  const move = (to: Position | null) => {
    setPinnedTo('');
    set({ longitude: to?.[0] ?? null, latitude: to?.[1] ?? null });
  };
  async function drop(to: Position) {
    move(to);
    const query = { longitude: String(to[0]), latitude: String(to[1]) };
    const near = place.address ? null : await send(addressesApi.nearest, { query });
    if (near) set({ address: near.address });
  }
  const tool = usePins(pin ? [pin.coordinates] : [], (to) => void drop(to).catch(toastError), move);
  const address = (
    <AddressSearch
      label="Address"
      value={place.address}
      error={errors.address}
      description={
        place.address && isOther(place.address)
          ? `The pin has not moved from ${pinnedTo}.`
          : undefined
      }
      onType={(typed) =>
        set({
          address: typed,
          ...(isTentative && isOther(typed) && { latitude: null, longitude: null }),
        })
      }
      onChoose={(chosen) => {
        set(chosen ?? { address: '', latitude: null, longitude: null });
        setPinnedTo(chosen?.address ?? '');
        if (chosen) setFocus(pointOf(chosen));
      }}
    />
  );
  const coordinates = (
    <CoordinateEntry
      value={position}
      error={errors.latitude ?? errors.longitude}
      onChange={move}
      onSettle={([x, y]) => setFocus(pointOf({ longitude: x, latitude: y }))}
    />
  );
  return {
    address,
    coordinates,
    map: (
      <SideMap
        focus={focus}
        tool={isLocked ? {} : tool}
        layers={[...neighbours, ...around, ...(pin ? highlight('pin', pin) : [])]}
      >
        <Group className={classes.top} gap="sm" hidden={isLocked && !pin}>
          {pin && (
            <Button
              variant="default"
              leftSection={<IconSatellite size={16} />}
              onClick={() => openSatelliteView(pin)}
            >
              Satellite view
            </Button>
          )}
          {!isLocked && (
            <Text size="xs" c="dimmed">
              {pin ? 'Drag the pin, or click, to move it.' : 'Click the map to place the pin.'}
            </Text>
          )}
        </Group>
      </SideMap>
    ),
    fields: (
      <>
        {address}
        {coordinates}
      </>
    ),
  };
}
