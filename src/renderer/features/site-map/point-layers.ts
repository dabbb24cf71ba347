import { siteMapApi } from '../../../contract/site-map';
import { siteList } from '../../../contract/site-records';
import { INACTIVE, type SiteType, siteTags, typeChoices } from '../../map/choices';
import type { Marker } from '../../map/crowd/sprites';
import { COLOURS } from '../../map/paint';
import { defineLayer, type District, type Swatch } from '../../map/registry';
import { SiteDetails } from '../sites/site-details';
import { useSiteSearch } from '../sites/site-search';

interface Typed {
  siteTypeId: number;
  active: boolean;
}

const typeOf = ({ siteTypeId }: Typed, { lookups }: District) =>
  lookups.siteTypes.find(({ id }) => id === siteTypeId);

/** A site whose type has been deactivated is still shown, in grey. */
const markerOf = (type: SiteType | undefined, isHollow = false): Marker => ({
  colour: type ? (type.colour ?? COLOURS.site) : COLOURS.reference,
  icon: type?.icon ?? null,
  isHollow,
});

const swatchOf = (type?: SiteType): Swatch => ({ shape: 'marker', marker: markerOf(type) });

/** Sites and obstructions travel together, and are told apart by their types. */
function pointLayer(areObstructions: boolean, clusterRadius: number) {
  const typesIn = ({ lookups }: District) =>
    lookups.siteTypes.filter(
      (type) => type.kind === 'point' && type.isObstruction === areObstructions,
    );
  return {
    group: 'Sites' as const,
    route: siteMapApi.layer,
    pickRank: 10,
    hasLabels: true,
    sent: {
      as: areObstructions ? 'obstruction' : 'site',
      noIds: 'Invalid SiteId',
      noMatches: 'No sites found',
    },
    holds: (site: Typed, district: District) =>
      (typeOf(site, district)?.isObstruction ?? false) === areObstructions,
    tagsOf: (site: Typed & Parameters<typeof siteTags>[0]) => [
      ...siteTags(site),
      ...(site.active ? [] : [INACTIVE]),
    ],
    choices: (district: District) => typeChoices(typesIn(district), swatchOf),
    search: {
      list: siteList,
      useFilters: () => useSiteSearch('point', areObstructions),
      fixed: { kind: 'point', isObstruction: String(areObstructions) },
    },
    legend: (district: District) => [
      ...typesIn(district).map((type) => ({
        ...swatchOf(type),
        label: type.name,
        isName: true,
        counts: (site: Typed) => site.active && site.siteTypeId === type.id,
      })),
      ...(areObstructions
        ? []
        : [
            {
              ...swatchOf(),
              label: 'Site of a type no longer in use',
              counts: (site: Typed) => site.active && !typeOf(site, district),
            },
          ]),
      {
        shape: 'marker' as const,
        marker: markerOf(undefined, true),
        label: areObstructions ? 'Inactive obstruction' : 'Inactive site',
        counts: (site: Typed) => !site.active,
      },
    ],
    crowd: {
      markerOf: (site: Typed, district: District) => markerOf(typeOf(site, district), !site.active),
      clusterRadius,
    },
    Details: SiteDetails,
  };
}

export const pointLayers = [
  defineLayer({
    ...pointLayer(false, 50),
    id: 'sites',
    title: 'Sites',
    noun: 'Site',
    height: 60,
    place: 0,
    startsOpen: true,
    inactive: 'Inactive sites',
  }),
  // A pilot needs to see each tower, so they cluster only where they touch.
  defineLayer({
    ...pointLayer(true, 12),
    id: 'obstructions',
    title: 'Obstruction sites',
    noun: 'Obstruction',
    height: 61,
    place: 1,
  }),
];
