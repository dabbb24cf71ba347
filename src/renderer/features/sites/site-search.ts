import type { SiteSearch } from '../../../contract/site-records';
import { labelOptions } from '../../../domain/forms/fields';
import { PRIORITY_LABELS } from '../../../domain/site-kinds';
import { useLookups, useSession } from '../../api/session';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import type { Filter } from '../../ui/list/filter';

type SiteFilter = Filter & { key: keyof SiteSearch };

const choices = (
  key: keyof SiteSearch,
  label: string,
  records: { id: number; name: string }[],
  advanced = true,
): SiteFilter => ({ key, label, type: 'choices', options: optionsOf(records), advanced });

/** The search of point sites and lines, in their lists and on the map. */
export function useSiteSearch(kind?: SiteSearch['kind'], isObstruction?: boolean): SiteFilter[] {
  const { SITE_SEGMENTS, EXTERNAL_SURVEILLANCE } = useSession().settings;
  const { siteTypes, zones } = useLookups();
  const types = siteTypes.filter(
    (type) =>
      (kind ? type.kind === kind : type.kind === 'point' || type.kind === 'line') &&
      type.isObstruction === (isObstruction ?? type.isObstruction),
  );
  const [segments, flags, users] = [
    useOptions('segments'),
    useOptions('siteFlags'),
    useOptions('users'),
  ];
  const habitats = useOptions('siteProperties').filter(({ parent }) => parent === 'habitat');
  const filters: (SiteFilter | false)[] = [
    { key: 'siteIds', label: SITE_SEGMENTS ? 'Site IDs or XRefs' : 'Site IDs', type: 'text' },
    { key: 'name', label: 'Name or address', type: 'text' },
    SITE_SEGMENTS && { key: 'xref', label: 'XRef', type: 'text' },
    EXTERNAL_SURVEILLANCE && { key: 'vectorSurvCode', label: 'VectorSurv code', type: 'text' },
    choices('siteTypeIds', 'Type', types, false),
    choices(
      'siteSubTypeIds',
      'Sub type',
      types.flatMap((type) => type.subTypes),
    ),
    choices('zoneIds', 'Zone', zones, false),
    SITE_SEGMENTS && choices('segmentIds', 'Segment', segments),
    choices('flagIds', 'Flag', flags, false),
    {
      key: 'priorities',
      label: 'Priority',
      type: 'choices',
      options: labelOptions(PRIORITY_LABELS),
    },
    choices('technicianIds', 'Technician', users),
    choices('habitatIds', 'Habitat', habitats),
    choices('customerIds', 'Customer', useOptions('customers')),
    { key: 'dueFrom', label: 'Due from', type: 'date' },
    { key: 'dueTo', label: 'Due to', type: 'date' },
    { key: 'createdFrom', label: 'Created from', type: 'date' },
    { key: 'createdTo', label: 'Created to', type: 'date' },
    { key: 'isWatersOfUs', label: 'Waters of the US', type: 'flag' },
    { key: 'billable', label: 'Billable', type: 'flag' },
    { key: 'active', label: 'Active', type: 'flag', initial: 'true' },
  ];
  return filters.filter((filter) => filter !== false);
}
