import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { HistoryEntry, HistoryRoute } from '../../contract/core/history';
import { SETTINGS } from '../../contract/settings';
import { capitalised, nameSome, toWords } from '../../domain/text';
import { isDay } from '../../domain/time';
import { useApi } from '../api/hooks';
import { Scroll } from './page';
import { RecordTabs } from './record-tabs';
import { Loaded } from './states';
import { useDates } from './use-dates';

const SETTING_LABELS = new Map(SETTINGS.map(([name, { label }]) => [name, label]));

/** "alertMessage" and "REC_LIMIT" as words. */
function asWords(key: string): string {
  if (key.includes(' ')) return key;
  return (
    SETTING_LABELS.get(key) ?? capitalised(toWords(key.replace(/^is(?=[A-Z])|(?<=[a-z])At$/, '')))
  );
}

export const fieldName = (key: string) =>
  key === 'geometry' ? 'Shape' : asWords(key.replace(/Id(s?)$/, '$1'));

const CODED_FIELDS = ['approval', 'status', 'kind', 'method', 'priority'];

function ChangeLine({ field, before, after }: HistoryEntry['changes'][number]) {
  const { dateTime, day } = useDates();
  if (field === 'geometry') return before ? <Text c="dimmed">The shape was changed</Text> : null;
  const show = (value: unknown): string => {
    if (Array.isArray(value)) return nameSome(value as string[]);
    if (typeof value === 'boolean') return value ? 'Yes' : 'No';
    if (typeof value !== 'string') return typeof value === 'number' ? String(value) : '';
    if (/(On|Until)$/.test(field) && isDay(value)) return day(value);
    return field.endsWith('At')
      ? dateTime(value)
      : CODED_FIELDS.includes(field)
        ? asWords(value)
        : value;
  };
  const [was, is] = [show(before), show(after)];
  if (was === is) return null;
  return (
    <Text style={{ overflowWrap: 'anywhere' }}>
      <Text span c="dimmed">
        {asWords(field)}:{' '}
      </Text>
      {was && `${was} → `}
      {is || 'none'}
    </Text>
  );
}

export function HistoryEntries({ entries }: { entries: HistoryEntry[] }) {
  const { dateTime } = useDates();
  return entries.map(({ id, at, action, userName, changes }) => (
    <Stack key={id} gap={2}>
      <Text fw={600}>
        {asWords(action)}
        {userName && ` by ${userName}`}
      </Text>
      <Text size="xs" c="dimmed">
        {dateTime(at)}
      </Text>
      {changes.map((change) => (
        <ChangeLine key={change.field} {...change} />
      ))}
    </Stack>
  ));
}

export function History({ route, id }: { route: HistoryRoute; id: number }) {
  return (
    <Loaded query={useApi(route, { params: { id } })}>
      {(entries) => (
        <Scroll>
          <HistoryEntries entries={entries} />
        </Scroll>
      )}
    </Loaded>
  );
}

/** The tabs of a record that begin with its details and end with its history. */
export function WithHistory({
  children,
  more = [],
  ...record
}: {
  route: HistoryRoute;
  id: number;
  children: ReactNode;
  more?: { label: string; content: ReactNode }[];
}) {
  return (
    <RecordTabs
      tabs={[
        { label: 'Details', content: children },
        ...more,
        { label: 'History', content: <History {...record} /> },
      ]}
    />
  );
}
