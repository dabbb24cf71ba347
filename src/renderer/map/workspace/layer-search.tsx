import { Title } from '@mantine/core';
import { useDispatch } from 'react-redux';
import { AdvancedSearch } from '../../ui/list/advanced-search';
import { filterValue } from '../../ui/list/filter';
import { Scroll } from '../../ui/page';
import { Failure } from '../../ui/states';
import { useAttempt } from '../../ui/use-attempt';
import { useWords } from '../../ui/use-words';
import type { MapLayer } from '../registry';
import { useWorkspace } from './context';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

export type Searchable = MapLayer & Required<Pick<MapLayer, 'search'>>;

/** A layer's advanced search, which is its list's. */
export function LayerSearch({ layer, close }: { layer: Searchable; close: () => void }) {
  const [dispatch, words] = [useDispatch(), useWords()];
  const [{ search }, { searches }] = [useWorkspace(), useWorkspaceState()];
  const { attempt, fault } = useAttempt();
  const { useFilters } = layer.search;
  const own = useFilters().filter((each) => each.type !== 'choices' || each.options.length > 0);
  const filters = own.some(({ type }) => type === 'text')
    ? own
    : [{ key: 'search', label: 'Name or ID', type: 'text' as const }, ...own];
  const find = async (values: Record<string, string | undefined>) => {
    const given = filters.flatMap((filter) => {
      const value = filterValue(filter, { get: (key) => values[key] })?.trim();
      return value ? [[filter.key, value] as const] : [];
    });
    await search(layer, Object.fromEntries(given));
    close();
  };
  return (
    <Scroll>
      <Title order={3}>{words(`Search ${layer.title.toLowerCase()}`)}</Title>
      <AdvancedSearch
        filters={filters.map((filter) => ({ ...filter, label: words(filter.label) }))}
        start={(key) => searches[layer.id]?.[key]}
        notice={fault && <Failure>{fault}</Failure>}
        onSearch={(values) => void attempt(() => find(values))}
        onReset={() => {
          dispatch(workspaceActions.searched({ layerId: layer.id, search: null }));
          close();
        }}
        onClose={close}
      />
    </Scroll>
  );
}
