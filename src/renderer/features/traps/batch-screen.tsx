import { Checkbox, CloseButton, Select, Text, Textarea } from '@mantine/core';
import { useLocation, useNavigate, useSearchParams } from 'react-router';
import { activitiesApi } from '../../../contract/activities';
import { MOST_PAGE_SIZE } from '../../../contract/core/list';
import { siteList } from '../../../contract/site-records';
import {
  batchPickup,
  batchPlacement,
  collectionList,
  type CollectionRow,
  trapsApi,
} from '../../../contract/traps';
import { unique } from '../../../domain/arrays';
import { count } from '../../../domain/text';
import { daysBetween } from '../../../domain/time';
import { useApi, useSend } from '../../api/hooks';
import { RelatedRow } from '../../ui/facts';
import { optionsOf } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { useOptions } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Narrow, Page, Scroll } from '../../ui/page';
import { idsIn, paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Loaded, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { StartActivityForm } from '../activities/activity-panel';
import { SitePicker } from '../sites/site-picker';
import { SettingFields } from './trap-fields';

const TICK = { type: 'checkbox' } as const;

/** Back to the map or the list that it was opened from. */
function useDone() {
  const [navigate, { key }] = [useNavigate(), useLocation()];
  return (message: string) => {
    toastSuccess(message);
    void (key === 'default' ? navigate(paths.traps, { replace: true }) : navigate(-1));
  };
}

function ChosenSites({ ids, onRemove }: { ids: number[]; onRemove: (id: number) => void }) {
  const query = { ids: ids.join(), pageSize: String(MOST_PAGE_SIZE) };
  const sites = useApi(siteList.page, ids.length > 0 ? { query } : null).data?.items;
  return (
    <div>
      {ids.map((id) => {
        const name = sites?.find((site) => site.id === id)?.name ?? `ID ${id}`;
        return (
          <RelatedRow key={id} name={name}>
            <CloseButton aria-label={`Remove ${name}`} onClick={() => onRemove(id)} />
          </RelatedRow>
        );
      })}
    </div>
  );
}

function Place({ given }: { given: number[] }) {
  const [send, done] = [useSend(), useDone()];
  const form = useRecordForm({
    initial: { siteIds: given, trapTypeId: null, lureTypeId: null, traps: 1, comments: '' },
    schema: batchPlacement,
    save: (body, options) => send(trapsApi.place, { body }, options),
    onSaved: ({ collectionIds }) =>
      done(`${count(collectionIds.length, 'trap')} placed successfully`),
  });
  const { siteIds } = form.values;
  return (
    <PageForm form={form} submit="Place" cancelTo={paths.traps}>
      <SettingFields field={form.field} />
      <SitePicker
        key={siteIds.length}
        label="Add a site"
        value={null}
        error={form.errors.siteIds}
        onChange={(id) => id && form.set({ siteIds: unique([...siteIds, id]) })}
      />
      <ChosenSites
        ids={siteIds}
        onRemove={(id) => form.set({ siteIds: siteIds.filter((own) => own !== id) })}
      />
      <Textarea label="Comments" autosize minRows={2} {...form.field('comments')} />
    </PageForm>
  );
}

function ConditionField({
  site,
  value,
  onChange,
}: {
  site: string;
  value?: number | null;
  onChange: (id: number | null) => void;
}) {
  return (
    <Select
      aria-label={`Condition at ${site}`}
      placeholder="No fault"
      data={optionsOf(useOptions('trapConditions').filter(({ active }) => active))}
      value={value ? String(value) : null}
      onChange={(id) => onChange(id ? Number(id) : null)}
    />
  );
}

function Collect({ traps, placesAgain }: { traps: CollectionRow[]; placesAgain: boolean }) {
  const [send, done, { day, today }] = [useSend(), useDone(), useDates()];
  const form = useRecordForm({
    initial: {
      items: traps.map(({ id }) => ({
        collectionId: id,
        trapConditionId: null,
        nights: null,
        isEmpty: false,
      })),
      placesAgain,
      comments: '',
    },
    schema: batchPickup,
    save: (body, options) => send(trapsApi.collect, { body }, options).then(() => body),
    onSaved: (body) => done(`Trap collected ${body.placesAgain ? 'and placed ' : ''}successfully`),
  });
  const cell = (index: number, key: string) =>
    form.field(`items.${index}.${key}`, key === 'isEmpty' ? TICK : {});
  return (
    <PageForm form={form} submit="Collect" cancelTo={paths.traps}>
      <SmallTable
        label="Traps"
        rows={traps}
        columns={[
          {
            label: 'Trap',
            cell: ({ site, trapType, placedOn }) => (
              <>
                {site}
                <Text size="xs" c="dimmed">
                  {trapType}, placed {placedOn && day(placedOn)}
                </Text>
              </>
            ),
          },
          {
            label: 'Condition',
            width: 180,
            cell: ({ site }, index) => (
              <ConditionField site={site} {...cell(index, 'trapConditionId')} />
            ),
          },
          {
            label: 'Nights',
            width: 100,
            cell: ({ site, placedOn }, index) => (
              <NumberField
                aria-label={`Nights at ${site}`}
                placeholder={String(daysBetween(placedOn ?? today(), today()))}
                {...cell(index, 'nights')}
              />
            ),
          },
          {
            label: 'Empty',
            width: 60,
            cell: ({ site }, index) => (
              <Checkbox aria-label={`No mosquitoes at ${site}`} {...cell(index, 'isEmpty')} />
            ),
          },
        ]}
      />
      <Checkbox label="Place the same traps again" {...form.field('placesAgain', TICK)} />
      <Textarea label="Comments" autosize minRows={2} {...form.field('comments')} />
    </PageForm>
  );
}

/** Places traps at the sites in the address, or collects the traps in it. */
export function BatchScreen() {
  const [params] = useSearchParams();
  const ids = idsIn(params.get('traps')).join();
  const traps = useApi(
    collectionList.page,
    ids ? { query: { ids, order: 'asc', pageSize: String(MOST_PAGE_SIZE) } } : null,
  );
  const form = ids ? (
    <Loaded query={traps}>
      {({ items }) => <Collect traps={items} placesAgain={params.has('again')} />}
    </Loaded>
  ) : (
    <Place given={idsIn(params.get('sites'))} />
  );
  return (
    <Page
      title={ids ? 'Collect traps' : 'Place traps'}
      parent={{ label: 'Adult traps', to: paths.traps }}
    >
      <Narrow>
        <Loaded query={useApi(activitiesApi.current, {})}>
          {(activity) =>
            activity ? (
              form
            ) : (
              <Scroll>
                <Warnings items={['Please start Activity. The form then follows.']} />
                <StartActivityForm />
              </Scroll>
            )
          }
        </Loaded>
      </Narrow>
    </Page>
  );
}
