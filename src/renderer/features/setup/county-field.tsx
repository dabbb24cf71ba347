import { Autocomplete } from '@mantine/core';
import { useState } from 'react';
import { setupApi } from '../../../contract/setup';
import { unique } from '../../../domain/arrays';
import type { Position } from '../../../domain/geometry/types';
import { useApi } from '../../api/hooks';

export function CountyField({ onPick }: { onPick: (centre: Position) => void }) {
  const [search, setSearch] = useState('');
  const counties =
    useApi(setupApi.counties, search.trim() ? { query: { search } } : null).data ?? [];
  return (
    <Autocomplete
      label="County"
      description="Choosing one fills in the map centre."
      maxLength={100}
      data={unique(counties.map(({ name }) => name))}
      filter={({ options }) => options}
      value={search}
      onChange={setSearch}
      onOptionSubmit={(chosen) => {
        const county = counties.find(({ name }) => name === chosen);
        if (county) onPick(county.centre);
      }}
    />
  );
}
