import { Box, Button, Group, Pagination, Text } from '@mantine/core';
import { type Icon, IconFilterOff } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import type { z } from 'zod';
import {
  type Column,
  type List,
  type Page as PageOf,
  startingColumns,
} from '../../../contract/core/list';
import type { Route } from '../../../contract/core/route';
import { formatNumber } from '../../../domain/units';
import { type Query, useApi } from '../../api/hooks';
import { useSession } from '../../api/session';
import { MapTheList } from '../map-links';
import { Page } from '../page';
import { Empty, Failure, Waiting } from '../states';
import { useWords } from '../use-words';
import { ChoiceMenu } from './choice-menu';
import { ExportMenu } from './export-menu';
import { type Filter, filterValue } from './filter';
import { Filters } from './filters';
import classes from './list.module.css';
import { type ShownColumn, Table } from './table';
import { useListState } from './use-list-state';

interface Props<
  Shape extends z.ZodObject,
  Keys extends z.ZodRawShape,
  Key extends string,
  Row = z.output<Shape>,
> {
  list: List<Shape, Keys, Key>;
  filters: (Filter & { key: NoInfer<keyof Keys> })[];
  /** Filters that make this screen what it is, and cannot be cleared. */
  fixed?: Partial<Record<NoInfer<keyof Keys>, string>>;
  /** For a list of one record's rows: that record's name, as the heading. */
  name?: string;
  /** How some columns differ from plain text. */
  cells: Partial<Record<NoInfer<Key>, Pick<ShownColumn<Row>, 'width' | 'render' | 'linkTo'>>>;
  /** Columns that mean nothing in this district. */
  omit?: NoInfer<Key>[];
  parent?: { label: string; to: string };
  /** Between the heading and the list. */
  notice?: ReactNode;
  actions?: ReactNode;
  bulk?: (rows: Row[], clear: () => void) => ReactNode;
  empty: { icon: Icon; title: string; hint: string };
}

function widthOf({ time, decimals }: Column<never>, key: string): number | undefined {
  if (time) return time === 'dateTime' ? 190 : 130;
  return key === 'id' ? 70 : decimals === undefined ? undefined : 120;
}

/** The one list: search, filters, sort, paging, columns, selection and exports. */
export function RecordList<
  Shape extends z.ZodObject,
  Keys extends z.ZodRawShape,
  Key extends string,
>(props: Props<Shape, Keys, Key>) {
  type Row = z.output<Shape> & { id: number };
  const { list, filters, cells, omit = [], parent, notice, actions, bulk, empty } = props;
  const [state, { user }, words] = [useListState(), useSession(), useWords()];
  const [chosenIds, setChosenIds] = useState<number[]>([]);

  const sort = { key: state.get('sort') ?? list.sort, order: state.get('order') ?? list.order };
  const query = {
    ...Object.fromEntries(filters.map((filter) => [filter.key, filterValue(filter, state)])),
    ...props.fixed,
    search: state.get('search'),
    sort: sort.key,
    order: sort.order,
  };
  const result = useApi<Route>(list.page, {
    query: { ...query, page: state.get('page') },
  }) as unknown as Query<PageOf<Row>>;
  const { data: page, error } = result;

  const all = (Object.entries(list.columns) as [Key, Column<Row>][])
    .filter(([key]) => !omit.includes(key))
    .map(([key, column]): ShownColumn<Row> => ({
      key,
      width: widthOf(column, key),
      ...column,
      ...cells[key],
      label: words(column.label),
    }));
  const shownKeys =
    state.get('columns')?.split(',') ??
    startingColumns(list, user).filter((key) => !omit.includes(key as Key));
  const selected = page?.items.filter(({ id }) => chosenIds.includes(id)) ?? [];
  const selectedIds = selected.map(({ id }) => id);
  const narrowing = ['search', 'page', ...filters.map(({ key }) => key)].filter((key) =>
    state.get(key),
  );
  const clear = (keys: string[]) => state.set(Object.fromEntries(keys.map((key) => [key, null])));

  function body(): ReactNode {
    if (error)
      return (
        <Box px={20} flex={1}>
          <Failure
            onRetry={
              error.status === 400 ? () => clear([...narrowing, 'sort', 'order']) : result.refetch
            }
          >
            {error.detail}
          </Failure>
        </Box>
      );
    if (!page) return <Waiting />;
    if (page.items.length === 0 && narrowing.length === 0)
      return (
        <Empty icon={empty.icon} title={words(empty.title)}>
          {words(empty.hint)}
        </Empty>
      );
    if (page.items.length === 0) {
      const action = (
        <Button variant="default" onClick={() => clear(narrowing)}>
          Clear the filters
        </Button>
      );
      return (
        <Empty icon={IconFilterOff} title="No records found" action={action}>
          Nothing matches this search.
        </Empty>
      );
    }
    return (
      <Table
        key={page.page}
        title={list.title}
        rows={page.items}
        columns={all.filter(({ key }) => shownKeys.includes(key))}
        sort={sort}
        onSort={(key) =>
          state.set({ sort: key, order: key === sort.key && sort.order === 'asc' ? 'desc' : 'asc' })
        }
        selectedIds={selectedIds}
        onSelect={setChosenIds}
      />
    );
  }

  return (
    <Page title={list.title} name={props.name} parent={parent} actions={actions}>
      {notice && (
        <Box px={20} pt={10}>
          {notice}
        </Box>
      )}
      <div className={classes.toolbar}>
        <Filters
          filters={filters.map((filter) => ({ ...filter, label: words(filter.label) }))}
          state={state}
        />
        <Group gap={8} ml="auto">
          <MapTheList list={list} query={query} />
          <ChoiceMenu
            label="Columns"
            showCount={false}
            options={all.map(({ key, label }) => ({ value: key, label }))}
            chosen={shownKeys}
            onChange={(keys) => state.set({ columns: keys.join(), page: state.get('page') })}
          />
          <ExportMenu
            routes={list.exports}
            query={{ ...query, columns: shownKeys.join(), ids: selectedIds.join() }}
          />
        </Group>
      </div>
      {body()}
      {page && page.items.length > 0 && (
        <div className={classes.bar} data-selecting={selected.length > 0}>
          <Text fw={selected.length > 0 ? 600 : 400} role="status" mr={6}>
            {selected.length > 0 && `${formatNumber(selected.length)} selected of `}
            {formatNumber(page.total)} {page.total === 1 ? 'record' : 'records'}
          </Text>
          {selected.length > 0 && bulk?.(selected, () => setChosenIds([]))}
          <Pagination
            ml="auto"
            size="sm"
            hideWithOnePage
            withControls={false}
            total={Math.ceil(page.total / page.pageSize)}
            value={page.page}
            onChange={(next) => state.set({ page: String(next) })}
          />
        </div>
      )}
    </Page>
  );
}
