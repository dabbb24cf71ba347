import { Group, Text } from '@mantine/core';
import { IconFilterSearch } from '@tabler/icons-react';
import { useState } from 'react';
import type { MapLayer, MapTab } from '../../map/registry';
import { useShownLayers } from '../../map/shown-layers';
import { useMapTool } from '../../map/workspace/context';
import { LayerSearch, type Searchable } from '../../map/workspace/layer-search';
import { useWorkspaceState } from '../../map/workspace/workspace-slice';
import { ActionButton } from '../../ui/action-button';
import { Scroll } from '../../ui/page';
import { Ranking, ShownWeek } from './lab-tab';

const MOST_LISTED = 100;

/** The tab that a lab or positive layer has while it is on: its week, its search and what it finds. */
export function layerTab(layer: MapLayer): MapTab {
  const { id, title, access, enabled } = layer;
  const layers = [layer];
  function Panel() {
    const [isSearching, setSearching] = useState(false);
    const shown = useShownLayers(layers, useWorkspaceState());
    useMapTool({ fadesCrowds: true });
    if (isSearching)
      return <LayerSearch layer={layer as Searchable} close={() => setSearching(false)} />;
    return (
      <Scroll>
        <ShownWeek layers={layers} shown={shown} />
        <Group>
          <ActionButton icon={IconFilterSearch} onClick={() => setSearching(true)}>
            Advanced search
          </ActionButton>
        </Group>
        {shown.map((own) => (
          <Ranking key={id} shown={own} most={MOST_LISTED} isAlone />
        ))}
        {shown.some(({ count }) => count) && (
          <Text c="dimmed">Please select any point from filtered.</Text>
        )}
      </Scroll>
    );
  }
  return { id, title, access, enabled, layerId: id, Panel };
}
