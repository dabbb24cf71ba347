import { Select } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { siteList } from '../../../contract/site-records';
import { useApi } from '../../api/hooks';
import { useWords } from '../../ui/use-words';

interface Props {
  label: string;
  value?: number | null;
  onChange: (id: number | null) => void;
  error?: ReactNode;
  withAsterisk?: boolean;
}

/** An active point site or line. The server searches, since there are too many to send. */
export function SitePicker({ label, value = null, onChange, error, withAsterisk }: Props) {
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim().slice(0, 200), 150);
  const chosen = useApi(siteList.page, value ? { query: { ids: String(value) } } : null).current;
  const isSearching = search !== '' && search !== chosen?.items[0]?.name;
  const query = { search, active: 'true', pageSize: '20' };
  const found = useApi(siteList.page, isSearching ? { query } : null);
  const others = found.data?.items.filter(({ id }) => id !== value) ?? [];
  const sites = [...others, ...(chosen?.items ?? [])];
  return (
    <Select
      label={useWords()(label)}
      searchable
      clearable
      clearButtonProps={{ 'aria-label': `Clear ${label.toLowerCase()}` }}
      selectFirstOptionOnChange
      placeholder="Name, address or ID"
      nothingFoundMessage={isSearching && (found.error?.detail ?? 'No sites found')}
      data={sites.map(({ id, name }) => ({ value: String(id), label: name }))}
      filter={({ options }) => options}
      renderOption={({ option }) => `${option.label} (ID ${option.value})`}
      value={value ? String(value) : null}
      error={error}
      withAsterisk={withAsterisk}
      onSearchChange={setTyped}
      onChange={(id) => onChange(id ? Number(id) : null)}
    />
  );
}
