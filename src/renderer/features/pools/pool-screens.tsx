import { Textarea } from '@mantine/core';
import { IconPlus, IconTestPipe } from '@tabler/icons-react';
import { useNavigate } from 'react-router';
import { type Pool, poolInput, poolList, poolsApi } from '../../../contract/pools';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { DayField } from '../../ui/form/calendar-fields';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { isMosquito, OptionField } from '../../ui/form/option-fields';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { valuesFrom } from '../../ui/form/values-from';
import { LinkTo } from '../../ui/link-to';
import { useZoneFilter } from '../../ui/list/common-filters';
import { RecordList } from '../../ui/list/record-list';
import { Narrow, Page } from '../../ui/page';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { SamplePage } from '../samples/sample-page';
import {
  bulkActions,
  ImportResults,
  LAB_SCREENS,
  SAMPLE_CELLS,
  useSampleFilters,
} from '../samples/sample-parts';
import { SitePicker } from '../sites/site-picker';
import { useSpeciesFilter, useTrapTypeFilter } from '../traps/filters';

const PARENT = { label: 'Pools and tests', to: paths.pools };

export const PoolList = () => (
  <RecordList
    list={poolList}
    notice={LAB_SCREENS}
    filters={[...useSampleFilters(), useSpeciesFilter(), useZoneFilter(), useTrapTypeFilter(true)]}
    actions={
      <>
        <ImportResults source="mosquito" />
        <ActionButton needs={poolsApi.create} icon={IconPlus} to={paths.addPool}>
          Add pool
        </ActionButton>
      </>
    }
    cells={{ ...SAMPLE_CELLS, size: { width: 100 } }}
    bulk={bulkActions}
    empty={{
      icon: IconTestPipe,
      title: 'No pools yet',
      hint: "Count a trap's catch, and then make pools of it.",
    }}
  />
);

function PoolForm({ pool }: { pool?: Pool }) {
  const [send, navigate, session, collectedOn] = [
    useSend(),
    useNavigate(),
    useSession(),
    useDates().today(),
  ];
  const blank = {
    siteId: null,
    collectedOn,
    trapTypeId: null,
    speciesId: null,
    size: null,
    number: null,
    notes: '',
  };
  const form = useRecordForm({
    draft: `pool ${pool?.id ?? 'new'}`,
    initial: { ...(pool ? valuesFrom(poolInput, pool) : blank), version: pool?.version ?? 1 },
    schema: poolInput,
    save: (body, options, { version }) =>
      pool
        ? send(poolsApi.update, { params: pool, body: { ...body, version } })
        : send(poolsApi.create, { body }, options),
    onSaved({ id, name }) {
      toastSuccess(`Pool ${name} is saved`);
      if (!pool) void navigate(paths.pool(id), { replace: true });
    },
  });
  const disabled = Boolean(pool?.collectionId);
  return (
    <PageForm
      form={form}
      cancelTo={pool ? undefined : PARENT.to}
      readOnly={pool && whyNotOpen(session, poolsApi.update)}
    >
      {!pool?.siteId && <SitePicker label="Site" withAsterisk {...form.field('siteId')} />}
      <Pair>
        <OptionField
          label="Species"
          withAsterisk
          list="species"
          where={isMosquito}
          {...form.field('speciesId')}
        />
        <NumberField label="Pool size" withAsterisk {...form.field('size')} />
        <DayField
          label="Collected"
          withAsterisk
          disabled={disabled}
          {...form.field('collectedOn')}
        />
        <OptionField
          label="Trap type"
          list="trapTypes"
          disabled={disabled}
          {...form.field('trapTypeId')}
        />
        {!pool && (
          <NumberField label="Pool number" placeholder="The next one" {...form.field('number')} />
        )}
      </Pair>
      <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
    </PageForm>
  );
}

export const AddPool = () => (
  <Page title="Add pool" parent={PARENT}>
    <Narrow>
      <PoolForm />
    </Narrow>
  </Page>
);

export const PoolScreen = () => (
  <WithRecord route={poolsApi.get}>
    {(pool) => (
      <SamplePage
        sample={pool}
        noun="Pool"
        parent={PARENT}
        details={<PoolForm pool={pool} />}
        facts={{
          'Pool size': pool.size,
          Trap: pool.collectionId ? (
            <LinkTo to={paths.trap(pool.collectionId)}>{pool.trapType}</LinkTo>
          ) : (
            pool.trapType
          ),
        }}
      />
    )}
  </WithRecord>
);
