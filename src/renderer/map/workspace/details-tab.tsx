import { ActionIcon, Group, Select } from '@mantine/core';
import { IconChevronLeft, IconChevronRight, IconClick } from '@tabler/icons-react';
import { useDispatch } from 'react-redux';
import { at } from '../../../domain/arrays';
import { Empty } from '../../ui/states';
import { useWords } from '../../ui/use-words';
import { useNames } from '../crowd/use-names';
import { useRegistry } from '../registry';
import type { ShownLayer } from '../shown-layers';
import { type Picked, useWorkspaceState, workspaceActions } from './workspace-slice';

const featureOf = (shown: ShownLayer[], { layerId, id }: Picked) =>
  shown.find(({ layer }) => layer.id === layerId)?.features.find((feature) => feature.id === id);

/** Steps through the features that lay under one click, or that were sent together. */
function Chooser({ shown }: { shown: ShownLayer[] }) {
  const [dispatch, { layers }, words] = [useDispatch(), useRegistry(), useWords()];
  const { selected, candidates, areSent } = useWorkspaceState();
  const entries = candidates.flatMap((pick) => {
    const layer = layers.find(({ id }) => id === pick.layerId);
    return layer ? [{ ...pick, layer, name: featureOf(shown, pick)?.properties.name }] : [];
  });
  const nameOf = useNames(entries.filter(({ name }) => !name));
  const current = entries.findIndex(
    ({ layerId, id }) => layerId === selected?.layerId && id === selected.id,
  );
  const choose = (index: number) => {
    const { layerId, id } = at(entries, (index + entries.length) % entries.length);
    dispatch(workspaceActions.changed({ selected: { layerId, id } }));
  };
  return (
    <Group mx={20} mt={8} gap={4} wrap="nowrap">
      <Select
        flex={1}
        size="xs"
        aria-label={areSent ? 'Selected features' : 'Features here'}
        leftSection={`${current + 1}/${entries.length}`}
        leftSectionWidth={22 + 16 * String(entries.length).length}
        styles={{ input: { textOverflow: 'ellipsis' } }}
        allowDeselect={false}
        data={entries.map((entry, index) => ({
          value: String(index),
          label: `${words(entry.layer.noun)}: ${entry.name ?? nameOf(entry) ?? entry.id}`,
        }))}
        value={String(current)}
        onChange={(index) => choose(Number(index))}
      />
      <ActionIcon
        variant="default"
        size={30}
        aria-label="Previous feature"
        onClick={() => choose(current - 1)}
      >
        <IconChevronLeft size={15} />
      </ActionIcon>
      <ActionIcon
        variant="default"
        size={30}
        aria-label="Next feature"
        onClick={() => choose(current + 1)}
      >
        <IconChevronRight size={15} />
      </ActionIcon>
    </Group>
  );
}

export function DetailsTab({ shown }: { shown: ShownLayer[] }) {
  const { selected, candidates } = useWorkspaceState();
  const layer = useRegistry().layers.find(({ id }) => id === selected?.layerId);
  if (!selected || !layer)
    return (
      <Empty icon={IconClick} title="Nothing selected">
        Please click on map to see a site, block, route, plan or exclusion.
      </Empty>
    );
  return (
    <>
      {candidates.length > 1 && <Chooser shown={shown} />}
      <layer.Details
        key={`${layer.id} ${selected.id}`}
        id={selected.id}
        feature={featureOf(shown, selected)}
      />
    </>
  );
}
