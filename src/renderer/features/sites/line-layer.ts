import { siteRecordsApi } from '../../../contract/site-records';
import { shapes, type Style } from '../../map/layer';
import { labels } from '../../map/paint';
import { defineLayer } from '../../map/registry';
import { SiteDetails } from './site-details';

const DITCH = '#0c8599';
/** Mid grey shows on both the pale and the dark map. */
const OBSTRUCTION = '#868e96';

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
  noun: 'Site line',
  route: siteRecordsApi.lineLayer,
  height: 45,
  pickRank: 15,
  selectMode: 'siteline_selected',
  hasLabels: true,
  legend: [
    { label: 'Site line', shape: 'line', line: DITCH },
    { label: 'Obstruction line', shape: 'line', line: OBSTRUCTION, dashed: true },
  ],
  draw: (features, look) => [
    shapes('site-lines', features, styleOf),
    ...labels('site-line-labels', features, look, { zoomsOf: () => [14, 99] }),
  ],
  Details: SiteDetails,
});
