import { Box, Group, Text } from '@mantine/core';
import { useMemo, useState } from 'react';
import { poolList } from '../../../contract/pools';
import { poolMapLayer } from '../../../contract/readings';
import { sum } from '../../../domain/arrays';
import { count } from '../../../domain/text';
import { addDays } from '../../../domain/time';
import { formatNumber } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import type { FeatureOf } from '../../api/layer-data';
import { featuresAt } from '../../map/hit-test';
import { shapes } from '../../map/layer';
import { Legend } from '../../map/legend';
import { boxOfFeatures } from '../../map/locate';
import { COLOURS, faded, focusRing, labelStyle } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { Figures, RelatedRow } from '../../ui/facts';
import { ChoiceMenu } from '../../ui/list/choice-menu';
import { useZoneFilter } from '../../ui/list/common-filters';
import { useListState } from '../../ui/list/use-list-state';
import { Page, Scroll, Section, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Failure } from '../../ui/states';
import { useIsDark } from '../../ui/theme-toggle';
import { useDates } from '../../ui/use-dates';
import { ChoiceRow } from '../readings/choice-row';
import { WeekSlider } from '../readings/week-slider';
import { LAB_SCREENS, SampleBadge } from '../samples/sample-parts';
import { useSpeciesFilter, useTrapTypeFilter } from '../traps/filters';

type PoolSite = FeatureOf<typeof poolMapLayer>;

const OUTCOMES = {
  positive: { label: 'A positive pool, marked +', fill: COLOURS.exclusion },
  pending: { label: 'Results to come, marked ?', fill: COLOURS.request },
  negative: { label: 'All negative', fill: COLOURS.sprayOn },
};
const LEGEND = Object.values(OUTCOMES).map((item) => ({
  ...item,
  shape: 'dot' as const,
  line: COLOURS.white,
}));
const MARKS = { positive: '+', pending: '?', negative: '' };
const NO_SITES: PoolSite[] = [];
const USUAL_DAYS = 28;

const outcomeOf = ({ properties: { positive, negative, pools } }: PoolSite) =>
  positive > 0 ? 'positive' : negative < pools ? 'pending' : 'negative';

function layersOf(sites: PoolSite[], isDark: boolean) {
  const most = Math.max(1, ...sites.map(({ properties }) => properties.mosquitoes));
  return [
    shapes('pools', sites, (site) => ({
      fill: faded(OUTCOMES[outcomeOf(site)].fill, 0.85),
      line: COLOURS.white,
      width: 1.5,
      radius: 6 + 14 * Math.sqrt(site.properties.mosquitoes / most),
    })),
    shapes('pool-marks', sites, (site) => ({
      label: labelStyle(MARKS[outcomeOf(site)], { isDark }, 15),
    })),
  ];
}

function SitePools({ site, query }: { site: PoolSite; query: Record<string, string | undefined> }) {
  const { day } = useDates();
  const pools =
    useApi(poolList.page, { query: { ...query, siteIds: String(site.id) } }).data?.items ?? [];
  return (
    <Section title="Pools at this site">
      {pools.map(({ id, name, size, species, collectedOn, status }) => (
        <RelatedRow key={id} name={`${name}: ${size} ${species}`} to={paths.pool(id)}>
          {day(collectedOn)}
          <SampleBadge status={status} />
        </RelatedRow>
      ))}
    </Section>
  );
}

export function PoolMap() {
  const [state, isDark, today] = [useListState(), useIsDark(), useDates().today()];
  const filters = [useSpeciesFilter(), useTrapTypeFilter(), useZoneFilter()];
  const period = {
    from: state.get('from') ?? addDays(today, -USUAL_DAYS),
    to: state.get('to') ?? today,
  };
  const query = {
    ...period,
    ...Object.fromEntries(filters.map(({ key }) => [key, state.get(key)])),
  };
  const { data, error, refetch, isFetching } = useApi(poolMapLayer, { query });
  const sites = data?.features ?? NO_SITES;
  const layers = useMemo(() => layersOf(sites, isDark), [sites, isDark]);
  // The map is framed once, and then stays still while a season plays.
  const [focus, setFocus] = useState<ReturnType<typeof boxOfFeatures>>(null);
  if (!focus && sites.length > 0) setFocus(boxOfFeatures(sites));
  const [chosenId, choose] = useState<number>();
  const chosen = sites.find(({ id }) => id === chosenId);
  const total = (key: 'pools' | 'mosquitoes' | 'positive') =>
    formatNumber(sum(sites.map(({ properties }) => properties[key])));
  const map = (
    <SideMap
      focus={focus}
      // Exclusions are red dots too, and would pass for positives.
      without="overlays"
      layers={[...layers, ...(chosen ? focusRing(chosen.geometry) : [])]}
      tool={{
        onClick: (pointer) =>
          choose(featuresAt(sites, { ...pointer, reachMetres: 2 * pointer.reachMetres })[0]?.id),
      }}
    >
      <Legend items={LEGEND} />
    </SideMap>
  );
  return (
    <Page title="Abundance pool map">
      <Box px={20} py={10} style={{ borderBottom: '1px solid var(--dipper-border)' }}>
        {LAB_SCREENS}
      </Box>
      <Split map={map}>
        <Scroll>
          <WeekSlider
            isLoading={isFetching}
            period={period}
            onChange={(week) => state.set(week)}
            onReset={() => state.set({ from: null, to: null })}
          />
          <Group gap={8}>
            {filters.map(({ key, label, options }) => (
              <ChoiceMenu
                key={key}
                label={label}
                options={options}
                chosen={state.get(key)?.split(',') ?? []}
                onChange={(ids) => state.set({ [key]: ids.join() })}
              />
            ))}
          </Group>
          {error && <Failure onRetry={refetch}>{error.detail}</Failure>}
          <Figures
            items={{
              Pools: total('pools'),
              Mosquitoes: total('mosquitoes'),
              Positive: total('positive'),
            }}
          />
          {chosen && (
            <>
              <Text fw={600}>{chosen.properties.name}</Text>
              <SitePools site={chosen} query={query} />
            </>
          )}
          <Section title="Sites" empty="No pools were collected in these days.">
            {sites
              .toReversed()
              .slice(0, 100)
              .map(({ id, properties: { name, pools, positive } }) => (
                <ChoiceRow key={id} name={name} onClick={() => choose(id)}>
                  {count(pools, 'pool')}
                  {positive > 0 && `, ${positive} positive`}
                </ChoiceRow>
              ))}
          </Section>
        </Scroll>
      </Split>
    </Page>
  );
}
