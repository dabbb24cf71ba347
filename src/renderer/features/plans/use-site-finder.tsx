import { Select, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { useState } from 'react';
import { unique } from '../../../domain/arrays';
import { searchKey } from '../../../domain/text';

interface Findable {
  id: number;
  properties: { name: string; siteType?: string; zone?: string | null; subZone?: string | null };
}

/** Narrows blocks or routes by name or ID, type and zone. With nothing set, all pass. */
export function useSiteFinder<F extends Findable>(features: F[]) {
  const [text, setText] = useState('');
  const [type, setType] = useState<string | null>(null);
  const [zone, setZone] = useState<string | null>(null);
  const words = searchKey(text).split(' ');
  const matches = features.filter(
    ({ id, properties: site }) =>
      (String(id) === text.trim() || words.every((word) => searchKey(site.name).includes(word))) &&
      (!type || site.siteType === type) &&
      (!zone || site.zone === zone || site.subZone === zone),
  );
  const valuesOf = (read: (site: Findable['properties']) => (string | null | undefined)[]) =>
    unique(features.flatMap(({ properties }) => read(properties)))
      .filter((value) => typeof value === 'string')
      .sort();
  const [types, zones] = [
    valuesOf((site) => [site.siteType]),
    valuesOf((site) => [site.zone, site.subZone]),
  ];
  const fields = (
    <Stack gap={8}>
      <TextInput
        type="search"
        label="Find by name or ID"
        leftSection={<IconSearch size={15} />}
        value={text}
        onChange={(event) => setText(event.currentTarget.value)}
      />
      {types.length > 0 && (
        <SimpleGrid cols={2} spacing={8}>
          <Select
            aria-label="Type"
            placeholder="Any type"
            clearable
            data={types}
            value={type}
            onChange={setType}
          />
          {zones.length > 0 && (
            <Select
              aria-label="Zone"
              placeholder="Any zone"
              clearable
              data={zones}
              value={zone}
              onChange={setZone}
            />
          )}
        </SimpleGrid>
      )}
    </Stack>
  );
  return { matches, fields };
}
