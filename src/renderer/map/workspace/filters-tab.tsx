import { Anchor, Group } from '@mantine/core';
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
import { Footer, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { LayerChoices } from '../layer-choices';
import { type MapLayer, useRegistry } from '../registry';
import type { ShownLayer } from '../shown-layers';
import { useWorkspace } from './context';
import { LayerSearch, type Searchable } from './layer-search';
import { useRestore } from './use-arrival';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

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
            aria-label="Save view as my preference"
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
