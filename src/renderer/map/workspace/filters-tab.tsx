import { Anchor, Group, Title } from '@mantine/core';
import { IconDeviceFloppy, IconLink, IconRestore } from '@tabler/icons-react';
import { useState } from 'react';
import { useDispatch } from 'react-redux';
import { Link } from 'react-router';
import { mapStateOf } from '../../../contract/map-state';
import { preferencesApi } from '../../../contract/preferences';
import { useDesktopStatus } from '../../api/desktop';
import { useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { copyText } from '../../ui/copy-text';
import { AdvancedSearch, filterValue } from '../../ui/list/filters';
import { Footer, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Failure } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useAttempt } from '../../ui/use-attempt';
import { useWords } from '../../ui/use-words';
import { LayerChoices } from '../layer-choices';
import { type MapLayer, useRegistry } from '../registry';
import type { ShownLayer } from '../shown-layers';
import { useWorkspace } from './context';
import { useRestore } from './use-arrival';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

type Searchable = MapLayer & Required<Pick<MapLayer, 'search'>>;

/** A layer's advanced search, which is its list's. */
function LayerSearch({ layer, close }: { layer: Searchable; close: () => void }) {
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

export function FiltersTab({ shown }: { shown: ShownLayer[] }) {
  const [dispatch, send, state] = [useDispatch(), useSend(), useWorkspaceState()];
  const [restore, { companions }] = [useRestore(useWorkspace()), useRegistry()];
  const connection = useDesktopStatus()?.connection;
  const [searched, setSearched] = useState<MapLayer | null>(null);
  if (searched?.search)
    return <LayerSearch layer={searched as Searchable} close={() => setSearched(null)} />;
  const save = async () => {
    await send(preferencesApi.update, { body: mapStateOf(state) });
    toastSuccess('The map will start like this');
  };
  const copy = async () => {
    // The console's own addresses mean nothing elsewhere, so its link leads to the server.
    const origin = connection?.kind === 'server' ? connection.address : location.origin;
    await copyText(origin + location.pathname + location.hash);
    toastSuccess('Link copied');
  };
  return (
    <>
      <Scroll>
        <LayerChoices
          state={state}
          shown={shown}
          onChange={(changes) => dispatch(workspaceActions.changed(changes))}
          onSearch={setSearched}
        />
        {companions.map(({ id, Switches }) => Switches && <Switches key={id} />)}
        <Anchor component={Link} to={paths.legend} w="fit-content">
          Legend
        </Anchor>
      </Scroll>
      <Footer>
        <Group gap={6} wrap="nowrap">
          <ActionButton
            px={8}
            icon={IconDeviceFloppy}
            aria-label="Save as my preference"
            onClick={save}
          >
            Save view
          </ActionButton>
          <ActionButton
            px={8}
            icon={IconRestore}
            aria-label="Reset to my preference"
            onClick={restore}
          >
            Reset
          </ActionButton>
          <ActionButton
            px={8}
            icon={IconLink}
            aria-label="Copy link"
            blocker={
              connection && connection.kind !== 'server'
                ? 'This district is on this computer only, so nobody else can open a link to it.'
                : null
            }
            onClick={copy}
          >
            Link
          </ActionButton>
        </Group>
      </Footer>
    </>
  );
}
