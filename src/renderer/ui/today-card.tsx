import { Anchor, Badge, Group, Paper, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Query } from '../api/hooks';
import { formatNumber } from '../../domain/units';
import { Loaded } from './states';
import { useWords } from './use-words';

interface Props<T> {
  title: string;
  query: Query<T>;
  /** How many are waiting. With none, `empty` is shown in place of the rows. */
  total: (data: T) => number;
  empty: string;
  /** Where all of them are. */
  to?: string;
  /** Usually a few `RelatedRow`s. */
  children: (data: T) => ReactNode;
}

/** One kind of waiting work, on the Today page. */
export function TodayCard<T>({ title, query, total, empty, to, children }: Props<T>) {
  const words = useWords();
  const waiting = query.data === undefined ? 0 : total(query.data);
  return (
    <Paper withBorder p="sm" component="section" aria-label={words(title)}>
      <Group gap={8} mb={4} wrap="nowrap">
        <Title order={2} size="h4">
          {words(title)}
        </Title>
        {waiting > 0 && <Badge radius="xl">{formatNumber(waiting)}</Badge>}
        {to && waiting > 0 && (
          <Anchor component={Link} to={to} ml="auto" aria-label={`See all: ${words(title)}`}>
            See all
          </Anchor>
        )}
      </Group>
      <Loaded query={{ ...query, current: query.data }}>
        {(data) => (waiting > 0 ? children(data) : <Text c="dimmed">{words(empty)}</Text>)}
      </Loaded>
    </Paper>
  );
}
