import { Checkbox, Group, TagsInput, Textarea, TextInput } from '@mantine/core';
import { IconDroplet } from '@tabler/icons-react';
import { useState } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router';
import { bleedInput, type Flock, flockInput, flocksApi } from '../../../contract/sentinels';
import { groupBy, unique } from '../../../domain/arrays';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { DayField } from '../../ui/form/calendar-fields';
import { DialogForm, PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { Pair } from '../../ui/form/pair';
import { useRecordForm } from '../../ui/form/use-record-form';
import { History } from '../../ui/history';
import { Narrow, Page, Scroll } from '../../ui/page';
import { paths } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';
import { RecordTabs } from '../../ui/record-tabs';
import { SmallTable } from '../../ui/small-table';
import { Empty } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { bulkActions, SampleBadge } from '../samples/sample-parts';
import { SitePicker } from '../sites/site-picker';

const PARENT = { label: 'Sentinel flocks', to: paths.flocks };

function FlockForm({ flock }: { flock?: Flock }) {
  const [send, navigate, session, today] = [
    useSend(),
    useNavigate(),
    useSession(),
    useDates().today(),
  ];
  const blank = { name: '', siteId: null, year: Number(today.slice(0, 4)), bands: [], notes: '' };
  const form = useRecordForm({
    draft: `flock ${flock?.id ?? 'new'}`,
    initial: { ...(flock ? flockInput.parse(flock) : blank), version: flock?.version ?? 1 },
    schema: flockInput,
    save: (body, options, { version }) =>
      flock
        ? send(flocksApi.update, { params: flock, body: { ...body, version } })
        : send(flocksApi.create, { body }, options),
    onSaved({ id }) {
      toastSuccess('The flock is saved');
      if (!flock) void navigate(paths.flock(id), { replace: true });
    },
  });
  return (
    <Narrow>
      <PageForm
        form={form}
        cancelTo={flock ? undefined : PARENT.to}
        readOnly={flock && whyNotOpen(session, flocksApi.update)}
      >
        <Pair>
          <TextInput label="Name" withAsterisk {...form.field('name')} />
          <NumberField label="Year" withAsterisk {...form.field('year')} />
        </Pair>
        <SitePicker label="Site" withAsterisk {...form.field('siteId')} />
        <TagsInput
          label="Bands"
          withAsterisk
          description="Type each bird's band and press Enter. A bird that is taken out keeps its results."
          splitChars={[',', ' ']}
          {...form.field('bands')}
        />
        <Textarea label="Notes" autosize minRows={2} {...form.field('notes')} />
      </PageForm>
    </Narrow>
  );
}

function Bleed({ flock, close }: { flock: Flock; close: () => void }) {
  const [send, bledOn] = [useSend(), useDates().today()];
  const form = useRecordForm({
    initial: { bledOn, bands: flock.bands },
    schema: bleedInput,
    save: (body, options) => send(flocksApi.bleed, { params: flock, body }, options),
    onSaved: close,
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <DayField label="Bled on" withAsterisk {...form.field('bledOn')} />
      <Checkbox.Group label="Birds" withAsterisk {...form.field('bands')}>
        <Group mt={6}>
          {flock.bands.map((band) => (
            <Checkbox key={band} value={band} label={band} />
          ))}
        </Group>
      </Checkbox.Group>
    </DialogForm>
  );
}

/** A row a bleed and a column a bird, so that a seroconversion stands out. */
function Results({ flock: { bands, samples } }: { flock: Flock }) {
  const { day } = useDates();
  if (samples.length === 0)
    return (
      <Empty icon={IconDroplet} title="Not bled yet">
        Record a bleed, and each bird gets a numbered sample.
      </Empty>
    );
  const waiting = samples.filter(({ status }) => status === 'unsent' || status === 'pending');
  return (
    <Scroll>
      {waiting.length > 0 && (
        <Group gap={6}>
          The {waiting.length} without a result: {bulkActions(waiting)}
        </Group>
      )}
      <SmallTable
        label="Results by bleed and band"
        rows={[...groupBy(samples, ({ collectedOn }) => collectedOn)]}
        columns={[
          { label: 'Bled', width: 120, cell: ([bledOn]) => day(bledOn) },
          ...unique([...bands, ...samples.map(({ band }) => band)]).map((band) => ({
            label: `Band ${band}`,
            cell: ([, own]: [string, Flock['samples']]) =>
              own
                .filter((sample) => sample.band === band)
                .map(({ id, name, status, positiveFor }) => (
                  <Link
                    key={id}
                    to={paths.sample(id)}
                    title={name}
                    style={{ color: 'inherit', textDecoration: 'none' }}
                  >
                    <SampleBadge status={status} /> {positiveFor}
                  </Link>
                )),
          })),
        ]}
      />
    </Scroll>
  );
}

export const AddFlock = () => (
  <Page title="Add flock" parent={PARENT}>
    <FlockForm />
  </Page>
);

export function FlockPage({ flock }: { flock: Flock }) {
  const [navigate, [params]] = [useNavigate(), useSearchParams()];
  const [tab, setTab] = useState(
    params.get('goto') === 'test-results' || flock.lastBledOn ? '2' : '1',
  );
  const bleed = () => {
    setTab('2');
    openDialog('Record a bleed', (close) => <Bleed flock={flock} close={close} />);
  };
  return (
    <Page
      name={`${flock.name}, ${flock.year}`}
      parent={PARENT}
      actions={
        <>
          <ActionButton primary needs={flocksApi.bleed} icon={IconDroplet} onClick={bleed}>
            Record a bleed
          </ActionButton>
          {!flock.lastBledOn && (
            <DeleteButton
              records={[flock]}
              route={flocksApi.remove}
              onDone={() => void navigate(PARENT.to, { replace: true })}
            />
          )}
        </>
      }
    >
      <RecordTabs
        value={tab}
        onChange={setTab}
        tabs={[
          { label: 'Details', content: <FlockForm flock={flock} /> },
          { label: 'Test results', content: <Results flock={flock} /> },
          { label: 'History', content: <History route={flocksApi.history} id={flock.id} /> },
        ]}
      />
    </Page>
  );
}
