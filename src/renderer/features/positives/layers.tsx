import { type PositiveResponse, positivesApi, responseList } from '../../../contract/positives';
import { startOf } from '../../../domain/geometry/parts';
import { responseCircle, RESPONSE_STATUS_LABELS } from '../../../domain/rules/positives';
import type { SampleSource } from '../../../domain/rules/samples';
import { zoneTag } from '../../map/choices';
import { shapes } from '../../map/layer';
import { COLOURS, faded, labelStyle } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { usePoint } from '../../map/use-point';
import { useMapTool } from '../../map/workspace/context';
import { DetailsPanel } from '../../map/workspace/panels';
import { labelFilter, PERIOD, useListFilter, useZoneFilter } from '../../ui/list/common-filters';
import { OpenFromMap } from '../../ui/map-links';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { Evidence, RequestTreatment, ResponseBadge, ResponseFacts } from './response-facts';

/** Each is named on the map, as well as coloured. */
export const POSITIVE_KINDS = {
  mosquito: {
    title: 'Positive mosquitoes',
    colour: '#c92a2a',
    noun: 'pool',
    setting: 'POSITIVE_MOSQUITOES',
  },
  carcass: {
    title: 'Positive carcasses',
    colour: '#862e9c',
    noun: 'bird',
    setting: 'POSITIVE_CARCASSES',
  },
  sentinel: {
    title: 'Positive sentinels',
    colour: '#b35300',
    noun: 'sentinel',
    setting: 'POSITIVE_SENTINELS',
  },
} as const;

export const circleStyle = (source: SampleSource, isOpen = true) => ({
  fill: faded(POSITIVE_KINDS[source].colour, isOpen ? 0.1 : 0.04),
  thinsNear: true,
  line: POSITIVE_KINDS[source].colour,
  width: 2,
  dashed: !isOpen,
});

export const useResponseFilters = () => [
  labelFilter('statuses', 'Response', RESPONSE_STATUS_LABELS),
  useListFilter('pathogenIds', 'Agent', 'pathogens'),
  useZoneFilter(),
  useListFilter('speciesIds', 'Species', 'species', { advanced: true }),
  ...PERIOD,
];

function Panel({ response }: { response: PositiveResponse }) {
  useMapTool({ fadesCrowds: true });
  return (
    <DetailsPanel
      name={response.name}
      geometry={usePoint(response.position)}
      badges={<ResponseBadge status={response.status} />}
      actions={
        <>
          <RequestTreatment response={response} />
          <OpenFromMap to={paths.positive(response.id)} />
        </>
      }
    >
      <Evidence response={response} />
      <Section title="Response">
        <ResponseFacts response={response} />
      </Section>
    </DetailsPanel>
  );
}

const Details = ({ id }: { id: number }) => (
  <WithRecord route={positivesApi.get} id={id}>
    {(response) => <Panel response={response} />}
  </WithRecord>
);

export const POSITIVE_LAYERS = (Object.keys(POSITIVE_KINDS) as SampleSource[]).map(
  (source, index) => {
    const [{ title, colour, noun, setting }, id] = [POSITIVE_KINDS[source], `positive_${source}`];
    return defineLayer({
      id,
      title,
      group: 'Traps and positives',
      place: index + 1,
      noun: 'Positive',
      route: positivesApi.layers[source],
      enabled: (settings) => settings[setting],
      height: 80 - index,
      pickRank: 2,
      sent: { as: id },
      tagsOf: (positive) => (source === 'carcass' ? [] : [zoneTag(positive)]),
      search: { list: responseList, fixed: { sources: source }, useFilters: useResponseFilters },
      legend: [{ label: title, shape: 'dot', fill: colour, line: COLOURS.white }],
      draw: (features, look) => [
        shapes(
          `${id}-circles`,
          features.map(({ geometry, properties }) => ({
            geometry: responseCircle(startOf(geometry), properties.radiusMiles),
            isOpen: properties.status === 'open',
          })),
          ({ isOpen }) => circleStyle(source, isOpen),
        ),
        shapes(id, features, { fill: colour, line: COLOURS.white, radius: 14, width: 2 }),
        shapes(`${id}-names`, features, ({ properties }) => ({
          label: { ...labelStyle(`${properties.pathogen} ${noun}`, look, 13), isBelow: true },
        })),
      ],
      Details,
    });
  },
);
