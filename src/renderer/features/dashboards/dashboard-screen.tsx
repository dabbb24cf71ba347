import { NativeSelect, SegmentedControl, SimpleGrid, Text } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import { type Dashboard, dashboardApi, type Measure } from '../../../contract/dashboard';
import { useApi } from '../../api/hooks';
import { useListState } from '../../ui/list/use-list-state';
import { Page, Scroll } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { useWords } from '../../ui/use-words';
import { MeasureCard } from './measure-card';

const idOf = ({ materialId, unit }: Measure) => `${materialId}-${unit}`;
const monthsUsed = ({ years }: Measure) => years[0]?.months.filter(Boolean).length ?? 0;

function Cards({ dashboard, isTable }: { dashboard: Dashboard; isTable: boolean }) {
  const [state, words, { day }] = [useListState(), useWords(), useDates()];
  const { measures, through, year } = dashboard;
  if (measures.length === 0)
    return (
      <Empty icon={IconChartBar} title="Nothing to show you">
        The dashboard counts requests, treatments, traps and pools, and your access group may see
        none of them.
      </Empty>
    );
  // Gallons and pounds do not add up, so one product shows at a time.
  const products = measures
    .filter(({ key }) => key === 'product')
    .sort((a, b) => monthsUsed(b) - monthsUsed(a));
  const product = products.find((one) => idOf(one) === state.get('product')) ?? products[0];
  const shared = { dashboard, isTable };
  return (
    <Scroll>
      <Text c="dimmed">
        From {day(`${year}-01-01`)} to {day(through)}. A figure or a bar opens the records behind
        it.
      </Text>
      <SimpleGrid
        type="container"
        cols={isTable ? 1 : { base: 1, '720px': 2, '1140px': 3 }}
        spacing="sm"
      >
        {measures.map((measure) =>
          measure.key !== 'product' ? (
            <MeasureCard
              {...shared}
              key={measure.key}
              title={words(measure.label)}
              measure={measure}
            />
          ) : (
            measure === product && (
              <MeasureCard {...shared} key="product" title="Product used" measure={measure}>
                <NativeSelect
                  size="xs"
                  aria-label="Product"
                  data={products.map((one) => ({ value: idOf(one), label: one.label }))}
                  value={idOf(product)}
                  onChange={({ currentTarget }) => state.set({ product: currentTarget.value })}
                />
              </MeasureCard>
            )
          ),
        )}
      </SimpleGrid>
    </Scroll>
  );
}

export function DashboardScreen() {
  const state = useListState();
  const query = useApi(dashboardApi.get, { query: { year: state.get('year') } });
  const isTable = state.get('view') === 'Tables';
  return (
    <Page
      title="Dashboard"
      actions={
        <>
          {query.data && (
            <NativeSelect
              aria-label="Year"
              data={query.data.years.map(String)}
              value={state.get('year') ?? query.data.year}
              onChange={({ currentTarget }) => state.set({ year: currentTarget.value })}
            />
          )}
          <SegmentedControl
            aria-label="View"
            data={['Charts', 'Tables']}
            value={isTable ? 'Tables' : 'Charts'}
            onChange={(view) => state.set({ view })}
          />
        </>
      }
    >
      <Loaded query={query}>{(data) => <Cards dashboard={data} isTable={isTable} />}</Loaded>
    </Page>
  );
}
