import type { Answer } from '../../../contract/core/route';
import { siteMapApi } from '../../../contract/site-map';
import type { SiteKind } from '../../../contract/sites';
import { groupBy } from '../../../domain/arrays';
import { nameSome } from '../../../domain/text';
import { request } from '../../api/request';
import type { QuickSearch, Target } from '../../map/registry';
import { toastNotice } from '../../ui/toasts';

const SENT_AS: Record<SiteKind, string> = {
  point: 'site',
  block: 'siteblock',
  line: 'siteline',
  route: 'route',
};

export const targetsOf = (sites: { id: number; kind: SiteKind }[]): Target[] =>
  Array.from(
    groupBy(sites, (site) => site.kind),
    ([kind, own]) => ({ as: SENT_AS[kind], ids: own.map(({ id }) => id) }),
  );

/** Fails with `missing` if no site matches. */
export async function findSites(query: Record<string, string>, missing: string) {
  const response = await request(siteMapApi.matches, { query });
  const found = (await response.json()) as Answer<typeof siteMapApi.matches>;
  if (found.length === 0) throw new Error(missing);
  return found;
}

const { access } = siteMapApi.matches;

export const quickSearches: QuickSearch[] = [
  {
    label: 'Site ID',
    placeholder: 'One, or several with commas',
    access,
    async find(siteIds, { SITE_SEGMENTS }) {
      const isXref = SITE_SEGMENTS && !/^[\d,]/.test(siteIds);
      const found = await findSites({ siteIds }, isXref ? 'Invalid Xref' : 'Invalid SiteId');
      const missed = siteIds
        .split(',')
        .map(Number)
        .filter((id) => id && !found.some((site) => site.id === id));
      if (missed.length > 0) toastNotice(`SiteId not found: ${nameSome(missed)}`);
      return targetsOf(found);
    },
  },
  {
    label: 'XRef',
    parameter: 'xref',
    placeholder: 'The whole code',
    access,
    enabled: (settings) => settings.SITE_SEGMENTS,
    find: async (xref) => targetsOf(await findSites({ xref }, 'Invalid Xref')),
  },
  {
    label: 'VectorSurv SiteCode',
    parameter: 'vsite',
    placeholder: '6 to 8 digits',
    access,
    enabled: (settings) => settings.EXTERNAL_SURVEILLANCE,
    find: async (vectorSurvCode) =>
      targetsOf(await findSites({ vectorSurvCode }, 'Invalid VectorSurv SiteCode')),
  },
];
