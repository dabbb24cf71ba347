import { Box, Button, Group, Text } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { IconSatellite } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { addressesApi } from '../../contract/addresses';
import { zonesApi } from '../../contract/zones';
import { distanceMetres } from '../../domain/geometry/measure';
import type { Point } from '../../domain/geometry/types';
import { parseSignedPair } from '../../domain/inputs';
import { round } from '../../domain/units';
import { useSend } from '../api/hooks';
import { useFeatures } from '../api/layer-cache';
import { confirmSave, openDialog } from '../ui/dialogs';
import { NumberField } from '../ui/form/number-field';
import { toastError } from '../ui/toasts';
import { AddressSearch } from './address-search';
import { featuresAt } from './hit-test';
import { MapView } from './map-view';
import classes from './map.module.css';
import { highlight } from './paint';
import { SideMap } from './side-map';
import type { MapTool, Pointer } from './tool';

export interface Located {
  address: string;
  latitude: number | null;
  longitude: number | null;
}

function pointOf({ latitude, longitude }: Located): Point | null {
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
) {
  const send = useSend();
  const pin = pointOf(place);
  const [focus, setFocus] = useState(pin);
  const isDragging = useRef(false);

  const move = ({ position: [x, y] }: Pointer) =>
    set({ longitude: round(x, 6), latitude: round(y, 6) });
  async function drop(pointer: Pointer) {
    move(pointer);
    const [longitude, latitude] = pointer.position.map(String);
    const near = place.address
      ? null
      : await send(addressesApi.nearest, { query: { latitude, longitude } });
    if (near) set({ address: near.address });
  }
  const tool: MapTool = {
    cursor: 'crosshair',
    onClick: (pointer) => void drop(pointer).catch(toastError),
    onPress: ({ position, reachMetres }) =>
      (isDragging.current =
        pin !== null && distanceMetres(position, pin.coordinates) <= reachMetres),
    onMove: (pointer) => isDragging.current && move(pointer),
    onRelease: () => (isDragging.current = false),
  };
  const degrees = (key: 'latitude' | 'longitude', label: string) => (
    <NumberField
      label={label}
      unit="°"
      allowNegative
      flex={1}
      value={place[key]}
      error={errors[key]}
      onChange={(value) => set({ [key]: value })}
      onBlur={() => setFocus(pin)}
      onPaste={(event) => {
        const pair = parseSignedPair(event.clipboardData.getData('text'));
        if (!pair) return;
        event.preventDefault();
        set(pair);
        setFocus(pointOf({ ...place, ...pair }));
      }}
    />
  );
  return {
    map: (
      <SideMap focus={focus} tool={isLocked ? {} : tool} layers={pin ? highlight('pin', pin) : []}>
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
        <AddressSearch
          label="Address"
          value={place.address}
          error={errors.address}
          onType={(address) => set({ address })}
          onChoose={(chosen) => {
            set(chosen ?? { address: '', latitude: null, longitude: null });
            if (chosen) setFocus(pointOf(chosen));
          }}
        />
        <Group gap="sm" align="start" wrap="nowrap">
          {degrees('latitude', 'Latitude')}
          {degrees('longitude', 'Longitude')}
        </Group>
      </>
    ),
  };
}
