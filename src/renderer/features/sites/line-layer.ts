import { siteList, siteRecordsApi } from '../../../contract/site-records';
import { choicesOfKind, siteTags } from '../../map/choices';
import { shapes, type Style } from '../../map/layer';
import { labels } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { SiteDetails } from './site-details';
import { useSiteSearch } from './site-search';

const DITCH = '#0c8599';
/** Not grey, or a dashed wire would pass for a zone's boundary. */
const OBSTRUCTION = '#d6336c';

const styleOf = ({
  properties,
}: {
  properties: { colour: string | null; isObstruction: boolean };
}): Style => ({
  line: properties.colour ?? (properties.isObstruction ? OBSTRUCTION : DITCH),
  dashed: properties.isObstruction,
  width: 3,
  farWidth: 1.5,
});

export const lineLayer = defineLayer({
  id: 'siteLines',
  title: 'Site lines',
  group: 'Sites',
  noun: 'Site line',
  route: siteRecordsApi.lineLayer,
  height: 45,
  pickRank: 15,
  sent: { as: 'siteline', noIds: 'Invalid SiteId', noMatches: 'No sites found' },
  tagsOf: siteTags,
  choices: choicesOfKind('line'),
  search: { list: siteList, useFilters: () => useSiteSearch('line'), fixed: { kind: 'line' } },
  hasLabels: true,
  legend: [
    { label: 'Site line', shape: 'line', line: DITCH, counts: (line) => !line.isObstruction },
    {
      label: 'Obstruction line',
      shape: 'line',
      line: OBSTRUCTION,
      dashed: true,
      counts: (line) => line.isObstruction,
    },
  ],
  draw: (features, look) => [
    shapes('site-lines', features, styleOf),
    ...labels('site-line-labels', features, look, { zoomsOf: () => [14, 99] }),
  ],
  Details: SiteDetails,
});
