import { Select } from '@mantine/core';
import { IconClick } from '@tabler/icons-react';
import { useDispatch } from 'react-redux';
import { at } from '../../../domain/arrays';
import { Empty } from '../../ui/states';
import { useRegistry } from '../registry';
import type { LoadedLayer } from '../use-drawn-layers';
import { type Picked, useWorkspaceState, workspaceActions } from './workspace-slice';

export function DetailsTab({ loaded }: { loaded: LoadedLayer[] }) {
  const dispatch = useDispatch();
  const { layers } = useRegistry();
  const { selected, candidates } = useWorkspaceState();
  const layerOf = ({ layerId }: Picked) => layers.find(({ id }) => id === layerId);
  const featureOf = ({ layerId, id }: Picked) =>
    loaded.find(({ layer }) => layer.id === layerId)?.features.find((feature) => feature.id === id);
  const layer = selected && layerOf(selected);
  if (!layer)
    return (
      <Empty icon={IconClick} title="Nothing selected">
        Please click on map to see a block, route, plan or exclusion.
      </Empty>
    );

  const options = candidates.map((candidate, index) => ({
    value: String(index),
    label: `${layerOf(candidate)?.noun}: ${featureOf(candidate)?.properties.name ?? candidate.id}`,
  }));
  const current = candidates.findIndex(
    ({ layerId, id }) => layerId === selected.layerId && id === selected.id,
  );
  return (
    <>
      {options.length > 1 && (
        <Select
          mx={20}
          mt={8}
          size="xs"
          aria-label="Features here"
          leftSection={`${current + 1}/${options.length}`}
          leftSectionWidth={options.length > 9 ? 58 : 38}
          allowDeselect={false}
          data={options}
          value={String(current)}
          onChange={(index) => dispatch(workspaceActions.chosen(at(candidates, Number(index))))}
        />
      )}
      <layer.Details
        key={`${layer.id} ${selected.id}`}
        id={selected.id}
        feature={featureOf(selected)}
      />
    </>
  );
}
