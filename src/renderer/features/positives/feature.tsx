import { IconVirus } from '@tabler/icons-react';
import { positivesApi, responseList } from '../../../contract/positives';
import { SOURCE_LABELS } from '../../../domain/rules/samples';
import { useApi } from '../../api/hooks';
import type { Feature } from '../../shell/feature';
import { RelatedRow } from '../../ui/facts';
import { labelFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { RequestBadge } from '../../ui/status';
import { TodayCard } from '../../ui/today-card';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { alertCount } from '../alerts/alerts';
import { POSITIVE_LAYERS, useResponseFilters } from './layers';
import { ResponseBadge } from './response-facts';
import { ResponsePage } from './response-screen';

const ResponseList = () => (
  <RecordList
    list={responseList}
    filters={[labelFilter('sources', 'Found in', SOURCE_LABELS), ...useResponseFilters()]}
    cells={{
      sample: { width: 110, linkTo: ({ id }) => paths.positive(id) },
      pathogen: { width: 80 },
      source: { width: 140 },
      status: { width: 120, render: ({ status }) => <ResponseBadge status={status} /> },
      planRequestStatus: {
        width: 120,
        render: ({ planRequestStatus }) =>
          planRequestStatus && <RequestBadge status={planRequestStatus} />,
      },
    }}
    empty={{
      icon: IconVirus,
      title: 'No positive results',
      hint: 'A pool, a sentinel or a dead bird that tests positive opens a response here.',
    }}
  />
);

function OpenResponses() {
  const { day } = useDates();
  return (
    <TodayCard
      title="Open responses"
      query={useApi(responseList.page, { query: { statuses: 'open', pageSize: '6' } })}
      total={({ total }) => total}
      empty="No positive result is waiting."
      to={`${paths.positives}?statuses=open`}
    >
      {({ items }) =>
        items.map(({ id, name, testedOn, planRequestStatus }) => (
          <RelatedRow key={id} name={name} to={paths.positive(id)}>
            {planRequestStatus ? <RequestBadge status={planRequestStatus} /> : day(testedOn)}
          </RelatedRow>
        ))
      }
    </TodayCard>
  );
}

const ResponseScreen = () => (
  <WithRecord route={positivesApi.get}>
    {(response) => <ResponsePage response={response} />}
  </WithRecord>
);

const { access } = positivesApi.get;

export const positives: Feature = {
  screens: [
    { path: 'surveillance/positives', access, Component: ResponseList },
    { path: 'surveillance/positives/:id', access, Component: ResponseScreen },
  ],
  lists: [{ list: responseList, entity: 'positiveResponse', linkTo: paths.positive }],
  menu: [
    {
      label: 'Positives',
      icon: IconVirus,
      to: paths.positives,
      section: 'Surveillance',
      access,
      Count: alertCount(['positive']),
    },
  ],
  today: [
    {
      id: 'openResponses',
      section: 'district',
      access: { ...access, admin: true },
      Card: OpenResponses,
    },
  ],
  layers: POSITIVE_LAYERS,
};
