import { Badge, Text } from '@mantine/core';
import { type ReadingKind, readingsApi, type SiteReading } from '../../../contract/readings';
import type { Settings } from '../../../contract/settings';
import { collectionList } from '../../../contract/traps';
import { count } from '../../../domain/text';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import type { MapFeature } from '../../api/layer-data';
import { zoneTag } from '../../map/choices';
import { shapes } from '../../map/layer';
import { COLOURS, faded, labelStyle } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { DetailsPanel } from '../../map/workspace/panels';
import { useWorkspaceState } from '../../map/workspace/workspace-slice';
import { ActionButton } from '../../ui/action-button';
import { PERIOD, useListFilter, useZoneFilter } from '../../ui/list/common-filters';
import type { Filter } from '../../ui/list/filter';
import { Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Loaded } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { useSpeciesFilter, useTrapTypeFilter } from '../traps/filters';

interface Reading {
  id: string;
  title: string;
  unit: string;
  decimals: number;
  /** The value that is drawn largest. It is fixed, so that one week can be compared with the next. */
  large: number;
  colour: string;
  enabled?: (settings: Settings) => boolean;
  useFilters: () => Filter[];
  history: (siteId: number) => string;
}

const SITE_IDS = { key: 'siteIds', label: 'Site IDs', type: 'text' } as const;
const useFieldFilters = () => [...PERIOD, SITE_IDS, useZoneFilter()];

export const READINGS: Record<ReadingKind, Reading> = {
  trapCount: {
    ...{ id: 'trapCounts', title: 'Trap count', unit: 'females a trap-night' },
    ...{ decimals: 0, large: 400, colour: '#1864ab', history: paths.trapHistory },
    useFilters: () => [...useFieldFilters(), useTrapTypeFilter(), useSpeciesFilter()],
  },
  larvalCount: {
    ...{ id: 'larvalCounts', title: 'Larval count', unit: 'larvae and pupae' },
    ...{ decimals: 0, large: 400, colour: '#5c940d', history: paths.larvalHistory },
    useFilters: () => [
      ...useFieldFilters(),
      useSpeciesFilter(),
      useListFilter('actionTypeIds', 'Action type', 'actionTypes'),
    ],
  },
  landingRate: {
    ...{ id: 'landingRates', title: 'Landing rate', unit: 'landings a minute' },
    ...{ decimals: 1, large: 50, colour: '#a61e4d', history: paths.operationHistory },
    enabled: (settings) => settings.LANDING_RATE,
    useFilters: useFieldFilters,
  },
  rain: {
    ...{ id: 'rain', title: 'Rain collection', unit: 'inches' },
    ...{ decimals: 2, large: 6, colour: '#0b7285', history: paths.operationHistory },
    enabled: (settings) => settings.RAIN_COLLECTION,
    useFilters: useFieldFilters,
  },
};

function SiteTable({ kind, id }: { kind: ReadingKind; id: number }) {
  const [{ day }, { searches }] = [useDates(), useWorkspaceState()];
  const { id: layerId, decimals } = READINGS[kind];
  const query = useApi(readingsApi[kind].details, { params: { id }, query: searches[layerId] });
  return (
    <Loaded query={query}>
      {({ columns, rows }) => (
        <div style={{ fontSize: 12, overflowX: 'auto', flex: 'none' }}>
          <SmallTable
            label="By date"
            rows={rows}
            columns={[
              {
                label: rows.some(({ species }) => species) ? 'Date and species' : 'Date',
                cell: (row, index) => (
                  <>
                    {row.day !== rows[index - 1]?.day && <Text fw={600}>{day(row.day)}</Text>}
                    <i>{row.species}</i>
                    <Text size="xs" c="dimmed">
                      {row.parts
                        ?.map((part) => `${part.label} ${formatNumber(part.count)}`)
                        .join(' · ')}
                    </Text>
                  </>
                ),
              },
              ...columns.map((label, column) => ({
                label,
                isFigure: true,
                cell: ({ figures }: (typeof rows)[number]) =>
                  typeof figures[column] === 'number' && formatNumber(figures[column], decimals),
              })),
            ]}
          />
        </div>
      )}
    </Loaded>
  );
}

const detailsOf = (kind: ReadingKind) =>
  function ReadingDetails({
    id,
    feature,
  }: {
    id: number;
    feature: MapFeature<SiteReading> | undefined;
  }) {
    const { title, unit, decimals, history } = READINGS[kind];
    if (!feature)
      return (
        <Scroll>
          <Text c="dimmed">This site has no {title.toLowerCase()} in the days that are shown.</Text>
        </Scroll>
      );
    const { name, value, records, band } = feature.properties;
    return (
      <DetailsPanel
        name={name}
        geometry={feature.geometry}
        badges={band && <Badge color="gray">{band}</Badge>}
        actions={<ActionButton to={history(id)}>History</ActionButton>}
      >
        <Text>
          <b>{formatNumber(value, decimals)}</b> {unit}, from {count(records, 'record')}
        </Text>
        <SiteTable kind={kind} id={id} />
      </DetailsPanel>
    );
  };

/** Each band that occurs, with its colour, highest first. With no readings, the layer's own. */
function bandsIn(all: readonly SiteReading[]): [band: string | null, colour: string | null][] {
  const sorted = all.toSorted((a, b) => b.value - a.value);
  return all.length > 0
    ? [...new Map(sorted.map(({ band, colour }) => [band, colour]))]
    : [[null, null]];
}

export const READING_LAYERS = (Object.keys(READINGS) as ReadingKind[]).map((kind, index) => {
  const { id, title, decimals, large, colour, enabled, useFilters } = READINGS[kind];
  return defineLayer({
    ...{ id, title, enabled, noun: title, group: 'Lab results', place: index },
    route: readingsApi[kind].layer,
    height: 65 - index,
    pickRank: 3,
    sent: { as: id },
    tagsOf: (site) => [zoneTag(site)],
    search: { useFilters, ...(kind === 'trapCount' && { list: collectionList }) },
    fadesCrowds: true,
    legend: (_, all) =>
      bandsIn(all).map(([band, fill]) => ({
        ...{ label: band ? `${title}: ${band}` : title, shape: 'dot' },
        ...{ fill: fill ?? colour, line: fill ? colour : COLOURS.white },
        counts: (site) => site.band === band,
      })),
    draw: (features, look) => [
      shapes(id, features, ({ properties }) => ({
        fill: faded(properties.colour ?? colour, 0.75),
        line: properties.colour ? colour : COLOURS.white,
        width: 2,
        radius: 10 + 16 * Math.sqrt(Math.min(1, properties.value / large)),
      })),
      shapes(`${id}-values`, features.toReversed(), ({ properties }) => ({
        label: { ...labelStyle(formatNumber(properties.value, decimals), look, 12), isBelow: true },
      })),
    ],
    Details: detailsOf(kind),
  });
});
