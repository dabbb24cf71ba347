import { IconCirclePlus, IconLine, IconMapPin, IconMapPins } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { routesApi } from '../../../contract/routes';
import { siteList, siteRecordsApi } from '../../../contract/site-records';
import { type SiteKind, sitesApi } from '../../../contract/sites';
import type { Feature } from '../../shell/feature';
import { Guard } from '../../ui/guard';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { BlockList } from '../blocks/block-list';
import { BlockScreen } from '../blocks/block-screen';
import { RouteList } from '../routes/route-list';
import { RouteScreen } from '../routes/route-screen';
import { CreateBatch } from './create-batch';
import { CreateLine, CreateSite } from './create-modes';
import { lineLayer } from './line-layer';
import { SITE_VIEWS, SiteList } from './site-list';
import { NewLineScreen, NewSiteScreen, SiteRecordScreen } from './site-screens';

/** The kinds of site share their addresses, so these screens pass on to the right feature. */
const KINDS = {
  point: { list: <SiteList view="point" />, screen: <SiteRecordScreen /> },
  block: { list: <BlockList />, screen: <BlockScreen /> },
  line: { list: <SiteList view="line" />, screen: <SiteRecordScreen /> },
  route: { list: <RouteList />, screen: <RouteScreen /> },
} satisfies Record<SiteKind, Record<string, ReactNode>>;

/** In an address, the kinds are numbered from 1 in that order. */
const NUMBERED = Object.keys(KINDS) as SiteKind[];

const guarded = (kind: SiteKind, part: 'list' | 'screen') => (
  <Guard key={kind} needs={kind === 'route' ? routesApi.get : siteRecordsApi.get}>
    {KINDS[kind][part]}
  </Guard>
);

function AnyList() {
  const [params] = useSearchParams();
  return guarded(NUMBERED[Number(params.get('skid')) - 1] ?? 'point', 'list');
}

const AnySite = () => (
  <WithRecord route={sitesApi.kind}>{({ kind }) => guarded(kind, 'screen')}</WithRecord>
);

const [list, { access }] = [siteRecordsApi.get.access, siteRecordsApi.create];
const browse = (to: string) => ({ label: 'Browse', to });

export const sites: Feature = {
  screens: [
    { path: 'site/viewsite', access: 'staff', Component: AnyList },
    {
      path: 'site/viewobstructions',
      access: list,
      Component: () => <SiteList view="obstruction" />,
    },
    { path: 'site/editsite/:id/:tab?', access: 'staff', Component: AnySite },
    { path: 'site/addsite', access, Component: NewSiteScreen },
    { path: 'site/addsite/:lng/:lat', access, Component: NewSiteScreen },
    { path: 'site/addsite/3', title: 'Add site line', access, Component: NewLineScreen },
  ],
  lists: [{ list: siteList, entity: ['site', 'siteLine'], linkTo: paths.site }],
  menu: [
    ...Object.values(SITE_VIEWS).map(({ list: { title }, icon, to }) => ({
      label: title,
      icon,
      to,
      section: 'Sites' as const,
      access: list,
    })),
    { label: 'Add site', icon: IconCirclePlus, to: paths.addSite, section: 'footer', access },
  ],
  layers: [lineLayer],
  modes: [
    {
      id: 'site',
      title: 'Create Site',
      icon: IconMapPin,
      access,
      browse: browse(paths.sites),
      Panel: CreateSite,
    },
    {
      id: 'siteBatch',
      title: 'Create Multiple Sites',
      icon: IconMapPins,
      access,
      browse: browse(paths.sites),
      Panel: CreateBatch,
    },
    {
      id: 'siteLine',
      title: 'Create Site Line',
      icon: IconLine,
      access,
      browse: browse(paths.siteLines),
      Panel: CreateLine,
    },
  ],
};
