import { Anchor, Checkbox, Group, Text } from '@mantine/core';
import { IconCalendarPlus, IconFocus2, IconChecklist } from '@tabler/icons-react';
import { useState } from 'react';
import { plansApi } from '../../../contract/plans';
import { type NearbySite, nearbySiteList } from '../../../contract/site-map';
import { whyNotStops, workflowsApi } from '../../../contract/workflows';
import { toggled } from '../../../domain/arrays';
import { count } from '../../../domain/text';
import { formatNumber, LENGTH_UNITS, type LengthUnit } from '../../../domain/units';
import { useApi } from '../../api/hooks';
import { useLookups } from '../../api/session';
import { useWorkspace } from '../../map/workspace/context';
import { ActionButton } from '../../ui/action-button';
import { optionsOf } from '../../ui/form/fields';
import { ChoiceMenu } from '../../ui/list/choice-menu';
import { ExportMenu } from '../../ui/list/export-menu';
import classes from '../../ui/page.module.css';
import { Loaded } from '../../ui/states';
import { toastError } from '../../ui/toasts';
import { useWords } from '../../ui/use-words';
import { targetsOf } from '../site-map/find-sites';
import { SendDirections } from '../sites/send-directions';

const ROWS_A_STEP = 50;
/** As many ids as an address can carry. */
const MOST_ACTED_ON = 1000;

interface Props {
  within: Record<string, string>;
  unit: LengthUnit;
}

/** They act on the ticked results, or on all of them while none is ticked. */
function Actions({ sites, blocker }: { sites: NearbySite[]; blocker: string | null }) {
  const { show, startMode } = useWorkspace();
  const blockIds = sites.filter(({ kind }) => kind === 'block').map(({ id }) => id);
  const stopIds = sites.filter(({ kind }) => kind !== 'block').map(({ id }) => id);
  return (
    <>
      <ActionButton icon={IconFocus2} blocker={blocker} onClick={() => show(targetsOf(sites))}>
        Select
      </ActionButton>
      <SendDirections siteIds={stopIds} />
      <ActionButton
        needs={workflowsApi.create}
        icon={IconChecklist}
        blocker={blocker ?? whyNotStops(stopIds)}
        onClick={() => startMode('workflow', stopIds)}
      >
        Create Workflow
      </ActionButton>
      <ActionButton
        needs={plansApi.create}
        icon={IconCalendarPlus}
        blocker={blocker ?? (blockIds.length > 0 ? null : 'There is no block among them.')}
        onClick={() => startMode('plan', blockIds)}
      >
        Plan the blocks
      </ActionButton>
    </>
  );
}

export function NearbySites({ within, unit }: Props) {
  const [words, { show }, { siteTypes }] = [useWords(), useWorkspace(), useLookups()];
  const [typeIds, setTypeIds] = useState<string[]>([]);
  const [tickedIds, setTickedIds] = useState<number[]>([]);
  const [most, setMost] = useState(ROWS_A_STEP);
  const query = { ...within, siteTypeIds: typeIds.join() };
  const result = useApi(nearbySiteList.page, {
    query: { ...query, pageSize: String(MOST_ACTED_ON) },
  });
  const { metres, decimals } = LENGTH_UNITS[unit];
  return (
    <Loaded query={{ ...result, current: result.current ?? result.data }}>
      {({ items, total }) => {
        const ticked = items.filter(({ id }) => tickedIds.includes(id));
        const isTooMany = ticked.length === 0 && total > items.length;
        return (
          <>
            <Group justify="space-between" wrap="nowrap">
              <Text fw={600} role="status">
                {ticked.length > 0 && `${ticked.length} ticked of `}
                {words(total > 0 ? count(total, 'site') : 'No sites found')}
              </Text>
              <ChoiceMenu
                label="Type"
                options={optionsOf(siteTypes.filter(({ kind }) => kind !== 'route'))}
                chosen={typeIds}
                onChange={setTypeIds}
              />
            </Group>
            {total > 0 && (
              <Group gap={6}>
                <Actions
                  sites={ticked.length > 0 ? ticked : items}
                  blocker={
                    isTooMany
                      ? `That is over ${formatNumber(MOST_ACTED_ON)}. Tick some, or narrow the search.`
                      : null
                  }
                />
                <ExportMenu
                  routes={nearbySiteList.exports}
                  query={{ ...query, ids: ticked.map(({ id }) => id).join() }}
                />
              </Group>
            )}
            <div role="list" aria-label="Results">
              {items.slice(0, most).map((site) => (
                <div key={site.id} role="listitem" className={classes.row}>
                  <Checkbox
                    size="xs"
                    aria-label={`Tick ${site.name}`}
                    checked={tickedIds.includes(site.id)}
                    onChange={() => setTickedIds(toggled(tickedIds, site.id))}
                  />
                  <Anchor
                    component="button"
                    flex={1}
                    ta="start"
                    truncate
                    title={site.siteType}
                    onClick={() => void show(targetsOf([site])).catch(toastError)}
                  >
                    {site.kind === 'point' ? site.name : `${site.name} (${words(site.kind)})`}
                  </Anchor>
                  <Text c="dimmed" flex="none">
                    {site.distanceMetres === 0 && site.kind === 'block'
                      ? 'Inside'
                      : `${formatNumber(site.distanceMetres / metres, decimals)} ${unit}`}
                  </Text>
                </div>
              ))}
            </div>
            {items.length > most && (
              <Anchor component="button" onClick={() => setMost(most + 4 * ROWS_A_STEP)}>
                Show more
              </Anchor>
            )}
          </>
        );
      }}
    </Loaded>
  );
}
