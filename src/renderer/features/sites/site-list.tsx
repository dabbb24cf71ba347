import { Text } from '@mantine/core';
import {
  IconAntenna,
  IconChecklist,
  IconLine,
  IconMapPin,
  IconPencil,
  IconPlus,
} from '@tabler/icons-react';
import { siteList, type SiteRecordRow, siteRecordsApi } from '../../../contract/site-records';
import { whyNotStops, workflowsApi } from '../../../contract/workflows';
import { at } from '../../../domain/arrays';
import { count } from '../../../domain/text';
import { useSettings } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { RecordList } from '../../ui/list/record-list';
import { ShowOnMap } from '../../ui/map-links';
import { paths } from '../../ui/paths';
import { ActiveButton } from '../../ui/record-buttons';
import { useDates } from '../../ui/use-dates';
import { ImportButton } from '../imports/import-button';
import { BulkChange } from './bulk-change';
import { SendDirections } from './send-directions';
import { LEAVES_THE_MAP } from './site-page';
import { useSiteSearch } from './site-search';

type Key = keyof typeof siteList.columns;

/** The one list of sites, under another title and with some columns swapped in or out. */
function titled(title: string, swapped: Key[] = []): typeof siteList {
  const columns = { ...siteList.columns };
  for (const key of swapped) columns[key] = { ...columns[key], optional: !columns[key].optional };
  return { ...siteList, title, columns };
}

export const SITE_VIEWS = {
  point: {
    list: siteList,
    to: paths.sites,
    kind: 'point',
    icon: IconMapPin,
    add: { 'Add site': paths.addSite },
    selectMode: 'site_selected',
    hint: 'Add the ponds, catch basins and containers that technicians inspect, here or on the map.',
  },
  line: {
    list: titled('Site lines', ['address', 'feet']),
    to: paths.siteLines,
    kind: 'line',
    icon: IconLine,
    add: { 'Add site line': paths.addSiteLine },
    selectMode: 'siteline_selected',
    hint: 'Draw the ditches and swales that are inspected along their length.',
  },
  obstruction: {
    list: titled('Obstructions', ['kind', 'heightFeet', 'flagNames', 'nextDueOn']),
    to: paths.obstructions,
    kind: undefined,
    icon: IconAntenna,
    selectMode: 'obstruction_selected',
    add: { 'Add line': paths.addSiteLine, 'Add point': paths.addSite },
    hint: 'Towers and wires that pilots must know of are sites whose type is marked as an obstruction.',
  },
} as const;

const layerOf = ({ kind, isObstruction }: SiteRecordRow) =>
  kind === 'point' && isObstruction ? 'obstruction' : kind;

/** A selection is of one layer, so it takes the sites that are in the first one's. */
export function ShowSitesOnMap({ sites }: { sites: SiteRecordRow[] }) {
  const layer = layerOf(at(sites, 0));
  const ids = sites.flatMap((site) => (layerOf(site) === layer ? [site.id] : []));
  return <ShowOnMap mode={SITE_VIEWS[layer].selectMode} ids={ids} />;
}

function BulkActions({ sites, clear }: { sites: SiteRecordRow[]; clear: () => void }) {
  const ids = sites.map(({ id }) => id);
  const change = () =>
    openDialog(`Change ${count(sites.length, 'site')}`, (close) => (
      <BulkChange sites={sites} onDone={clear} close={close} />
    ));
  return (
    <>
      <ActionButton needs={siteRecordsApi.updateMany} icon={IconPencil} onClick={change}>
        Change
      </ActionButton>
      <SendDirections siteIds={ids} />
      <ActionButton
        needs={workflowsApi.create}
        icon={IconChecklist}
        blocker={whyNotStops(ids)}
        to={paths.onMap('workflow', ids)}
      >
        Create Workflow
      </ActionButton>
      <ActiveButton
        records={sites}
        route={siteRecordsApi.setManyActive}
        consequence={LEAVES_THE_MAP}
        onDone={clear}
      />
      <ShowSitesOnMap sites={sites} />
    </>
  );
}

export function SiteList({ view }: { view: keyof typeof SITE_VIEWS }) {
  const { list, kind, icon, add, hint } = SITE_VIEWS[view];
  const [{ SITE_SEGMENTS, EXTERNAL_SURVEILLANCE }, { day, today }] = [useSettings(), useDates()];
  const now = today();
  return (
    <RecordList
      list={list}
      fixed={{ kind, isObstruction: String(view === 'obstruction') }}
      omit={[
        ...(SITE_SEGMENTS ? [] : (['xref', 'segment'] as const)),
        ...(EXTERNAL_SURVEILLANCE ? [] : (['vectorSurvCode'] as const)),
      ]}
      filters={useSiteSearch(kind, view === 'obstruction')}
      cells={{
        id: { width: 75 },
        kind: { width: 80 },
        name: { linkTo: ({ id }) => paths.site(id) },
        siteType: { width: 125 },
        zone: { width: 115 },
        flagNames: { width: 130 },
        priority: { width: 90 },
        nextDueOn: {
          width: 145,
          render: ({ nextDueOn, active }) =>
            nextDueOn &&
            (active && nextDueOn < now ? (
              <Text span c="var(--mantine-color-error)">
                {day(nextDueOn)}, late
              </Text>
            ) : (
              day(nextDueOn)
            )),
        },
      }}
      actions={
        <>
          {kind && <ImportButton kind="sites" />}
          {Object.entries<string>(add).map(([label, to], index, all) => (
            <ActionButton
              key={label}
              primary={index === all.length - 1}
              needs={siteRecordsApi.create}
              icon={IconPlus}
              to={to}
            >
              {label}
            </ActionButton>
          ))}
        </>
      }
      bulk={(sites, clear) => <BulkActions sites={sites} clear={clear} />}
      empty={{ icon, title: `No ${list.title.toLowerCase()} yet`, hint }}
    />
  );
}
