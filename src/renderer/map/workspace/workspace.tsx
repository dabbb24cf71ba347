import { Button, VisuallyHidden } from '@mantine/core';
import { IconInfoCircle, IconMap2, IconPlus, IconStack2 } from '@tabler/icons-react';
import { useCallback, useMemo, useState } from 'react';
import { useDispatch } from 'react-redux';
import type { Box } from '../../../domain/geometry/types';
import { NEEDS_MAP } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import classes from '../map.module.css';
import { useRegistry } from '../registry';
import { useDrawnLayers } from '../use-drawn-layers';
import { createToolSlot, WorkspaceContext } from './context';
import { CreateTab } from './create-tab';
import { DetailsTab } from './details-tab';
import { FiltersTab } from './filters-tab';
import { PanelHeading } from './panels';
import { useArrival } from './use-arrival';
import { WorkspaceMap } from './workspace-map';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

export const MAP_ENTRY = { label: 'Map', icon: IconMap2, to: paths.map, ...NEEDS_MAP };

/** The map screen: layers from the registry, and beside them one tab or one mode. */
export function Workspace() {
  const dispatch = useDispatch();
  const registry = useRegistry();
  const { hiddenLayers, unlabelledLayers, tab } = useWorkspaceState();
  const [slot] = useState(createToolSlot);
  const [box, fit] = useState<Box | null>(null);
  const [running, setRunning] = useState<{ id: string; subjectId: number | undefined } | null>(
    null,
  );
  const visible = useMemo(
    () => registry.layers.filter(({ id }) => !hiddenLayers.includes(id)),
    [registry, hiddenLayers],
  );
  const { loaded, drawn } = useDrawnLayers(visible, {
    unlabelled: unlabelledLayers,
  });

  const startMode = useCallback(
    (id: string, subjectId?: number) => {
      dispatch(workspaceActions.picked([]));
      dispatch(workspaceActions.tabChosen('create'));
      setRunning({ id, subjectId });
    },
    [dispatch],
  );
  const { arrive, isArriving } = useArrival(loaded, fit, startMode);
  const control = useMemo(
    () => ({ slot, fit, arrive, startMode, endMode: () => setRunning(null) }),
    [slot, arrive, startMode],
  );

  const tabs = [
    ...registry.tabs.map(({ Panel, ...rest }) => ({ ...rest, content: <Panel /> })),
    { id: 'filters', title: 'Filters', icon: IconStack2, content: <FiltersTab loaded={loaded} /> },
    {
      id: 'details',
      title: 'Details',
      icon: IconInfoCircle,
      content: !isArriving && <DetailsTab loaded={loaded} />,
    },
    ...(registry.modes.length > 0
      ? [{ id: 'create', title: 'Create', icon: IconPlus, content: <CreateTab /> }]
      : []),
  ];
  const choose = (id: string | null) => dispatch(workspaceActions.tabChosen(id));
  const mode = registry.modes.find(({ id }) => id === running?.id);
  const open = tabs.find(({ id }) => id === tab);
  return (
    <WorkspaceContext value={control}>
      <title>Map · Dipper</title>
      <VisuallyHidden component="h1">Map</VisuallyHidden>
      <div className={classes.workspace}>
        <WorkspaceMap loaded={loaded} drawn={drawn} fit={box} canSelect={!mode} />
        <div className={classes.tabs} role="group" aria-label="Map panels">
          {tabs.map(({ id, title, icon: Icon }) => (
            <Button
              key={id}
              variant={id === tab ? 'light' : 'subtle'}
              color={id === tab ? 'teal' : 'gray'}
              fw={550}
              aria-pressed={id === tab}
              leftSection={<Icon size={16} stroke={1.8} />}
              onClick={() => choose(id === tab && !mode ? null : id)}
            >
              {title}
            </Button>
          ))}
        </div>
        {(mode ?? open) && (
          <aside className={classes.panel} aria-label="Map panel">
            {/* A mode keeps its drawing while another tab is looked at. */}
            {mode && (
              <div
                style={{
                  display: open && tab !== 'create' && tab !== 'details' ? 'none' : 'contents',
                }}
              >
                <mode.Panel key={mode.id} subjectId={running?.subjectId} />
              </div>
            )}
            {open && !(mode && (tab === 'create' || tab === 'details')) && (
              <>
                <PanelHeading title={open.title} onClose={() => choose(mode ? 'create' : null)} />
                {open.content}
              </>
            )}
          </aside>
        )}
      </div>
    </WorkspaceContext>
  );
}
