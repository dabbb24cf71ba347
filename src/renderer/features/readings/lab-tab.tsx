import { Checkbox, SimpleGrid, Text } from '@mantine/core';
import { useMemo } from 'react';
import { useDispatch } from 'react-redux';
import type { SiteReading } from '../../../contract/readings';
import { toggled } from '../../../domain/arrays';
import { addDays, isDay } from '../../../domain/time';
import { formatNumber } from '../../../domain/units';
import { boxOfFeatures } from '../../map/locate';
import { type MapLayer, useRegistry } from '../../map/registry';
import { type ShownLayer, useShownLayers } from '../../map/shown-layers';
import { useMapTool, useWorkspace } from '../../map/workspace/context';
import { useWorkspaceState, workspaceActions } from '../../map/workspace/workspace-slice';
import { Scroll, Section } from '../../ui/page';
import { useDates } from '../../ui/use-dates';
import { ChoiceRow } from './choice-row';
import { READINGS } from './layers';
import { WeekSlider } from './week-slider';

const MOST_LISTED = 15;
const readingOf = (id: string) => Object.values(READINGS).find((reading) => reading.id === id);

interface RankingProps {
  shown: ShownLayer;
  most: number;
  /** The panel's heading already names the layer. */
  isAlone?: boolean;
}

/** A layer's features, the highest or the latest first. */
export function Ranking({ shown: { layer, features, count }, most, isAlone }: RankingProps) {
  const [dispatch, { fit }, { day }] = [useDispatch(), useWorkspace(), useDates()];
  const reading = readingOf(layer.id);
  const rows = features
    .toReversed()
    .slice(0, most)
    .map((feature) => {
      const { name, value, testedOn } = feature.properties as SiteReading & { testedOn: string };
      const select = () => {
        dispatch(workspaceActions.picked({ picks: [{ layerId: layer.id, id: feature.id }] }));
        fit(boxOfFeatures([feature]));
      };
      return (
        <ChoiceRow key={feature.id} name={name} onClick={select}>
          {reading ? formatNumber(value, reading.decimals) : day(testedOn)}
        </ChoiceRow>
      );
    });
  const more = features.length - most;
  const title = isAlone ? `${reading ? 'Highest' : 'Latest'} first` : layer.title;
  return (
    <Section
      title={reading ? `${title}, in ${reading.unit}` : title}
      empty={count === undefined ? '…' : 'None in these days.'}
    >
      {more > 0
        ? [
            ...rows,
            <Text key="more" c="dimmed" mt={4}>
              And {formatNumber(more)} more on the map.
            </Text>,
          ]
        : rows}
    </Section>
  );
}

/** The days that these layers show, and the slider that changes them. */
export function ShownWeek({ layers, shown }: { layers: MapLayer[]; shown: ShownLayer[] }) {
  const [dispatch, state, today] = [useDispatch(), useWorkspaceState(), useDates().today()];
  const {
    from = '',
    to = '',
    pastDays = '7',
  } = shown.map(({ layer }) => state.searches[layer.id]).find(Boolean) ?? {};
  const period = {
    from: isDay(from) ? from : addDays(today, -(Number.parseInt(pastDays) || 7)),
    to: isDay(to) ? to : today,
  };
  function showDays(days: Record<string, string>) {
    for (const { id } of layers) {
      const { from: _from, to: _to, pastDays: _days, ...others } = state.searches[id] ?? {};
      const search = { ...others, ...days };
      dispatch(
        workspaceActions.searched({
          layerId: id,
          search: Object.keys(search).length > 0 ? search : null,
        }),
      );
    }
  }
  return (
    <WeekSlider
      isLoading={shown.some(({ count, problem }) => count === undefined && !problem)}
      period={period}
      onChange={showDays}
      onReset={() => showDays({})}
    />
  );
}

/** The layers that have dates: which are on, the week that they show, and what is in each. */
export function LabTab() {
  const [dispatch, state, registry] = [useDispatch(), useWorkspaceState(), useRegistry()];
  const dated = useMemo(
    () =>
      registry.layers
        .filter(({ id }) => readingOf(id) ?? id.startsWith('positive_'))
        .sort((a, b) => a.group.localeCompare(b.group) || (a.place ?? 0) - (b.place ?? 0)),
    [registry],
  );
  const shown = useShownLayers(dated, state);
  useMapTool({ fadesCrowds: true });
  return (
    <Scroll>
      <ShownWeek layers={dated} shown={shown} />
      <SimpleGrid cols={2} spacing={8}>
        {dated.map(({ id, title }) => (
          <Checkbox
            key={id}
            size="xs"
            label={title}
            checked={!state.hiddenLayers.includes(id)}
            onChange={() =>
              dispatch(workspaceActions.changed({ hiddenLayers: toggled(state.hiddenLayers, id) }))
            }
          />
        ))}
      </SimpleGrid>
      {shown.map((own) => (
        <Ranking key={own.layer.id} shown={own} most={MOST_LISTED} />
      ))}
    </Scroll>
  );
}
