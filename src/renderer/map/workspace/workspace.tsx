import { VisuallyHidden } from '@mantine/core';
import {
  IconInfoCircle,
  IconMap2,
  IconPlus,
  IconRulerMeasure,
  IconSearch,
  IconStack2,
} from '@tabler/icons-react';
import { useDispatch } from 'react-redux';
import { NEEDS_MAP } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import classes from '../map.module.css';
import { type MapLayer, useRegistry } from '../registry';
import { useShownLayers } from '../shown-layers';
import { WorkspaceContext } from './context';
import { DetailsTab } from './details-tab';
import { FiltersTab } from './filters-tab';
import { CreateTab, ToolsTab } from './mode-tabs';
import { PanelHeading } from './panels';
import { SearchTab } from './search-tab';
import { TabBar } from './tab-bar';
import { useArrival } from './use-arrival';
import { useControl } from './use-control';
import { WorkspaceMap } from './workspace-map';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

export const MAP_ENTRY = { label: 'Map', icon: IconMap2, to: paths.map, ...NEEDS_MAP };

const NO_LAYERS: MapLayer[] = [];

/** The map screen: layers from the registry, and beside them one tab or one mode. */
export function Workspace() {
  const [dispatch, registry, state] = [useDispatch(), useRegistry(), useWorkspaceState()];
  const { control, destination, mode, modeProps } = useControl();
  const hasArrived = useArrival(control);
  const shown = useShownLayers(hasArrived ? registry.layers : NO_LAYERS, state);
  if (!hasArrived) return null;

  const tabs = [
    ...registry.tabs
      .filter(({ layerId }) => !layerId || !state.hiddenLayers.includes(layerId))
      .map(({ Panel, ...rest }) => ({ ...rest, content: <Panel /> })),
    { id: 'tools', title: 'Tools', icon: IconRulerMeasure, content: <ToolsTab /> },
    registry.quickSearches.length > 0 && {
      id: 'search',
      title: 'Quick Search',
      icon: IconSearch,
      content: <SearchTab />,
    },
    { id: 'filters', title: 'Filters', icon: IconStack2, content: <FiltersTab shown={shown} /> },
    {
      id: 'details',
      title: 'Details',
      icon: IconInfoCircle,
      content: <DetailsTab shown={shown} />,
    },
    registry.modes.some(({ browse }) => browse) && {
      id: 'create',
      title: 'Create',
      icon: IconPlus,
      content: <CreateTab />,
    },
  ].filter((offered) => offered !== false);
  const choose = (tab: string | null) => dispatch(workspaceActions.changed({ tab }));
  const isCreating = mode !== undefined && !mode.helps;
  const home = mode && (isCreating ? 'create' : 'tools');
  // A create mode selects nothing, so it has the Details tab's place too.
  const isModeOpen = mode && [home, null, isCreating && 'details'].includes(state.tab);
  const open = isModeOpen ? undefined : tabs.find(({ id }) => id === state.tab);
  const current = isModeOpen ? home : open?.id;
  return (
    <WorkspaceContext value={control}>
      <title>Map · Dipper</title>
      <VisuallyHidden component="h1">Map</VisuallyHidden>
      <div className={classes.workspace}>
        <WorkspaceMap shown={shown} destination={destination} canSelect={!isCreating} />
        <TabBar
          tabs={tabs}
          current={current}
          onChoose={(id) => choose(id === current ? (home ?? null) : id)}
        />
        {(mode ?? open) && (
          <aside className={classes.panel} aria-label="Map panel">
            {/* A mode keeps its drawing while another tab is looked at. */}
            {mode && (
              <div style={{ display: isModeOpen ? 'contents' : 'none' }}>
                <mode.Panel key={`${mode.id} ${modeProps.subjectIds.join()}`} {...modeProps} />
              </div>
            )}
            {open && (
              <>
                <PanelHeading title={open.title} onClose={() => choose(home ?? null)} />
                {open.content}
              </>
            )}
          </aside>
        )}
      </div>
    </WorkspaceContext>
  );
}
