import { Anchor, Group, SegmentedControl, Switch, Text } from '@mantine/core';
import { useCallbackRef } from '@mantine/hooks';
import type { MapState } from '../../contract/map-state';
import { toggled } from '../../domain/arrays';
import { formatNumber } from '../../domain/units';
import { useWords } from '../ui/use-words';
import { ChoiceTree, Fold } from './choice-tree';
import { INACTIVE } from './choices';
import { LayerRow } from './layer-row';
import { LAYER_GROUPS, type MapLayer, offersLabels, useRegistry } from './registry';
import { type ShownLayer, useDistrict } from './shown-layers';

interface Props {
  state: MapState;
  shown: ShownLayer[];
  onChange: (changes: Partial<MapState>) => void;
  /** Opens a layer's advanced search. */
  onSearch?: (layer: MapLayer) => void;
}

function LayerChoice({ layer, state, shown, onChange, onSearch }: Props & { layer: MapLayer }) {
  const [district, words] = [useDistrict(), useWords()];
  const [{ id }, title] = [layer, words(layer.title)];
  const loaded = shown.find((each) => each.layer === layer);
  const isSearched = Boolean(layer.search && state.searches[id]);
  const choices =
    (loaded ?? layer.choosesForAll) && !isSearched
      ? (layer.choices?.(district, loaded?.all ?? []) ?? [])
      : [];
  const switches = [
    offersLabels(layer, district.settings) && {
      label: 'Labels',
      name: `${title} labels`,
      list: 'unlabelledLayers' as const,
      key: id,
    },
    layer.inactive &&
      !isSearched && {
        label: words(layer.inactive),
        name: words(layer.inactive),
        list: 'hiddenTags' as const,
        key: INACTIVE,
      },
  ].flatMap((each) => (each && loaded ? [each] : []));
  const clearSearch = () => {
    const { [id]: _, ...searches } = state.searches;
    onChange({ searches });
  };
  const toggle = useCallbackRef(() => onChange({ hiddenLayers: toggled(state.hiddenLayers, id) }));
  const search = useCallbackRef(() => onSearch?.(layer));
  const row = (
    <LayerRow
      {...{ id, title, isSearched }}
      isOn={!state.hiddenLayers.includes(id)}
      count={loaded && (loaded.count === undefined ? '…' : formatNumber(loaded.count))}
      search={onSearch && (layer.search ? search : 'none')}
      onToggle={toggle}
    />
  );
  return (
    <>
      <Fold name={title} row={row} startsOpen={layer.startsOpen}>
        {choices.length + switches.length > 0 && (
          <>
            <ChoiceTree
              all={choices}
              hidden={state.hiddenTags}
              onChange={(hiddenTags) => onChange({ hiddenTags })}
            />
            <Group gap="md" my={switches.length > 0 ? 6 : 0}>
              {switches.map(({ label, name, list, key }) => (
                <Switch
                  key={list}
                  size="xs"
                  label={label}
                  aria-label={name}
                  checked={!state[list].includes(key)}
                  onChange={() => onChange({ [list]: toggled(state[list], key) })}
                />
              ))}
            </Group>
          </>
        )}
      </Fold>
      {isSearched && (
        <Text size="xs" c="dimmed" ml={30} mb={4}>
          Showing a search.{' '}
          <Anchor
            component="button"
            type="button"
            inherit
            aria-label={`Clear the search of ${title}`}
            onClick={clearSearch}
          >
            Clear it
          </Anchor>
        </Text>
      )}
    </>
  );
}

/** The basemap, layers, labels and filters: the same on the map and in a user's preferences. */
export function LayerChoices(props: Props) {
  const [{ layers }, words] = [useRegistry(), useWords()];
  return (
    <>
      <SegmentedControl
        size="xs"
        flex="none"
        aria-label="Basemap"
        data={['Streets', 'Satellite']}
        value={props.state.satellite ? 'Satellite' : 'Streets'}
        onChange={(chosen) => props.onChange({ satellite: chosen === 'Satellite' })}
      />
      {LAYER_GROUPS.map((group) => {
        const own = layers
          .filter((layer) => layer.group === group)
          .sort((a, b) => (a.place ?? a.height) - (b.place ?? b.height));
        return (
          own.length > 0 && (
            <div key={group} role="group" aria-label={words(`${group} group`)}>
              <Text size="xs" fw={600} c="dimmed">
                {words(group)}
              </Text>
              {own.map((layer) => (
                <LayerChoice key={layer.id} layer={layer} {...props} />
              ))}
            </div>
          )
        );
      })}
    </>
  );
}
