import { Anchor, Checkbox, Group, Switch, Text } from '@mantine/core';
import { useDispatch } from 'react-redux';
import { Link } from 'react-router';
import { formatNumber } from '../../../domain/units';
import { useSettings } from '../../api/session';
import { Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useWords } from '../../ui/use-words';
import { offersLabels, useRegistry } from '../registry';
import type { LoadedLayer } from '../use-drawn-layers';
import { useWorkspaceState, workspaceActions } from './workspace-slice';

export function FiltersTab({ loaded }: { loaded: LoadedLayer[] }) {
  const [dispatch, settings, words] = [useDispatch(), useSettings(), useWords()];
  const { hiddenLayers, unlabelledLayers } = useWorkspaceState();
  return (
    <Scroll>
      {useRegistry().layers.map((offered) => {
        const { id, title } = offered;
        const shown = loaded.find(({ layer }) => layer.id === id);
        return (
          <div key={id}>
            <Group justify="space-between" wrap="nowrap">
              <Checkbox
                label={words(title)}
                checked={!hiddenLayers.includes(id)}
                onChange={() => dispatch(workspaceActions.layerToggled(id))}
              />
              {shown && <Text c="dimmed">{formatNumber(shown.features.length)}</Text>}
            </Group>
            {offersLabels(offered, settings) && shown && (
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
      <Anchor component={Link} to={paths.legend}>
        Legend
      </Anchor>
    </Scroll>
  );
}
