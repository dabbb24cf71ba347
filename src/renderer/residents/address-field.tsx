import { Autocomplete } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import type { Place } from '../../contract/addresses';
import { call } from './api';
import { useVisit } from './visit';

interface Props {
  value: string;
  error?: string | undefined;
  /** With the place, when the text is one of the addresses that were offered. */
  onChange: (text: string, place: Place | undefined) => void;
}

export function AddressField({ value, error, onChange }: Props) {
  const { words } = useVisit();
  const [search] = useDebouncedValue(value.trim(), 200);
  const [places, setPlaces] = useState<Place[]>([]);
  useEffect(() => {
    let isWanted = search.length >= 3;
    // Without suggestions the address can still be typed whole.
    if (isWanted)
      call('addresses', { search }).then(
        (found) => isWanted && setPlaces(found),
        () => undefined,
      );
    return () => void (isWanted = false);
  }, [search]);
  return (
    <Autocomplete
      label={words.address}
      description={words.addressHint}
      maxLength={200}
      data={value.trim().length >= 3 ? places.map(({ address }) => address) : []}
      filter={({ options }) => options}
      value={value}
      error={error}
      onChange={(text) =>
        onChange(
          text,
          places.find(({ address }) => address === text),
        )
      }
    />
  );
}
