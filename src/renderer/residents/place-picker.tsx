import { Button, Text } from '@mantine/core';
import { IconMapPin } from '@tabler/icons-react';
import { useState } from 'react';
import type { Point } from '../../domain/geometry/types';
import { AddressField } from './address-field';
import { LazyMap } from './lazy-map';
import { useVisit } from './visit';

interface Located {
  address: string;
  latitude: number | null;
  longitude: number | null;
}

interface Props {
  place: Located;
  error?: string | undefined;
  pinHint: string;
  onChange: (changes: Partial<Located>) => void;
}

/** An address, and a map for a pin that loads only when it is asked for. */
export function PlacePicker({
  place: { address, longitude, latitude },
  error,
  pinHint,
  onChange,
}: Props) {
  const { words } = useVisit();
  const [map, setMap] = useState({ isShown: false, isByHand: false, focus: null as Point | null });
  const isPinned = longitude !== null && latitude !== null;
  return (
    <>
      <AddressField
        value={address}
        error={error}
        onChange={(typed, place) => {
          // A pin that came with one address must not stay behind when another is typed.
          onChange(
            place ?? { address: typed, ...(!map.isByHand && { latitude: null, longitude: null }) },
          );
          if (place)
            setMap({
              ...map,
              isByHand: false,
              focus: { type: 'Point', coordinates: [place.longitude, place.latitude] },
            });
        }}
      />
      {map.isShown ? (
        <div>
          <LazyMap
            pin={isPinned ? [longitude, latitude] : null}
            focus={map.focus}
            onPin={([x, y]) => {
              onChange({ longitude: x, latitude: y });
              setMap({ ...map, isByHand: true });
            }}
          />
          <Text size="xs" c="dimmed" mt={4} role="status">
            {isPinned ? words.pinned : pinHint}
          </Text>
        </div>
      ) : (
        <Button
          variant="default"
          w="fit-content"
          leftSection={<IconMapPin size={20} />}
          onClick={() => setMap({ ...map, isShown: true })}
        >
          {words.showMap}
        </Button>
      )}
    </>
  );
}
