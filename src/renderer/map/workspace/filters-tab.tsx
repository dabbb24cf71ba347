import { Checkbox, Group, Switch, Text } from '@mantine/core';
import { useDispatch } from 'react-redux';
import { formatNumber } from '../../../domain/units';
import { Scroll } from '../../ui/page';
import { useRegistry } from '../registry';
import type { LoadedLayer } from '../use-drawn-layers';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

export function FiltersTab({ loaded }: { loaded: LoadedLayer[] }) {
  const dispatch = useDispatch();
  const { hiddenLayers, unlabelledLayers } = useWorkspaceState();
  return (
    <Scroll>
      {useRegistry().layers.map(({ id, title, hasLabels }) => {
        const shown = loaded.find(({ layer }) => layer.id === id);
        return (
          <div key={id}>
            <Group justify="space-between" wrap="nowrap">
              <Checkbox
                label={title}
                checked={!hiddenLayers.includes(id)}
                onChange={() => dispatch(workspaceActions.layerToggled(id))}
              />
              {shown && <Text c="dimmed">{formatNumber(shown.features.length)}</Text>}
            </Group>
            {hasLabels && shown && (
              <Switch
                size="xs"
                ml={32}
                mt={8}
                label="Labels"
                aria-label={`${title} labels`}
                checked={!unlabelledLayers.includes(id)}
                onChange={() => dispatch(workspaceActions.labelsToggled(id))}
              />
            )}
          </div>
        );
      })}
    </Scroll>
  );
}
