import { Group, Text } from '@mantine/core';
import { IconFileInvoice, IconReceipt2 } from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router';
import { billingApi, type Unbilled } from '../../../contract/billing';
import { invoicesApi } from '../../../contract/invoices';
import { MASTERS } from '../../../contract/masters';
import { sum } from '../../../domain/arrays';
import { formatCents } from '../../../domain/money';
import { count, nameSome } from '../../../domain/text';
import { useApi, useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { Figures, RelatedRow } from '../../ui/facts';
import { DayField } from '../../ui/form/calendar-fields';
import { LinkTo } from '../../ui/link-to';
import { Page, Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { SmallTable } from '../../ui/small-table';
import { Empty, Failure, Loaded, Warnings } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { LineTable } from './line-table';

const totalOf = (items: { amountCents: number }[]) =>
  formatCents(sum(items.map(({ amountCents }) => amountCents)));

export function CustomersToBill() {
  const { day } = useDates();
  return (
    <Page title="Unbilled work">
      <Loaded query={useApi(billingApi.customers, {})}>
        {(customers) =>
          customers.length === 0 ? (
            <Empty icon={IconReceipt2} title="There is nothing to bill">
              Work at a billable site that has a customer shows here, usually once it is approved.
            </Empty>
          ) : (
            <Scroll>
              <Figures
                items={{
                  Customers: String(customers.length),
                  Jobs: String(sum(customers.map(({ jobs }) => jobs))),
                  'Not yet invoiced': totalOf(customers),
                }}
              />
              <SmallTable
                label="Unbilled work"
                rows={customers}
                columns={[
                  {
                    label: 'Customer',
                    cell: ({ id, name }) => <LinkTo to={paths.unbilled(id)}>{name}</LinkTo>,
                  },
                  { label: 'Oldest work', cell: ({ since }) => day(since) },
                  { label: 'Jobs', isFigure: true, cell: ({ jobs }) => jobs },
                  { label: 'Lacking a price', isFigure: true, cell: (own) => own.unpriced || '' },
                  { label: 'Amount', isFigure: true, cell: (own) => totalOf([own]) },
                ]}
              />
            </Scroll>
          )
        }
      </Loaded>
    </Page>
  );
}

function HeldBack({ unpriced }: Pick<Unbilled, 'unpriced'>) {
  const { day } = useDates();
  if (unpriced.length === 0) return null;
  return (
    <>
      <Warnings items={[`Held back until there is a price: ${count(unpriced.length, 'job')}.`]} />
      <Section title="Lacking a price">
        {unpriced.map((job, index) => (
          <RelatedRow key={index} name={`${day(job.day)}, ${job.place}`}>
            No price for {nameSome(job.lacks)}
          </RelatedRow>
        ))}
      </Section>
    </>
  );
}

export function UnbilledScreen() {
  const [send, navigate, id] = [useSend(), useNavigate(), Number(useParams().id)];
  const [period, setPeriod] = useState<{ from?: string; to?: string }>({});
  const query = useApi(billingApi.ofCustomer, { params: { id }, query: period });
  const [{ lines = [], unpriced = [] } = {}, name] = [query.current, query.data?.name];
  async function draft() {
    const invoice = await send(invoicesApi.create, { body: { customerId: id, ...period } });
    await navigate(paths.invoice(invoice.id));
  }
  const actions = (
    <>
      <ActionButton
        primary
        needs={invoicesApi.create}
        icon={IconFileInvoice}
        blocker={lines.length > 0 ? null : 'There is no priced work to bill.'}
        onClick={draft}
      >
        Draft invoice
      </ActionButton>
      <ActionButton needs={MASTERS.priceSchedules.get} to={paths.master(MASTERS.priceSchedules)}>
        Prices
      </ActionButton>
    </>
  );
  return (
    <Page
      title="Unbilled work"
      name={name}
      parent={{ label: 'Unbilled work', to: paths.billing }}
      actions={actions}
    >
      <Scroll>
        <Group align="end" gap="sm">
          {(['from', 'to'] as const).map((end) => (
            <DayField
              key={end}
              label={`Work ${end}`}
              value={period[end]}
              onChange={(day) => setPeriod({ ...period, [end]: day ?? undefined })}
            />
          ))}
          <Group ml="auto">
            {query.current && <Figures items={{ 'Not yet invoiced': totalOf(lines) }} />}
          </Group>
        </Group>
        {query.error && <Failure>{query.error.detail}</Failure>}
        <HeldBack unpriced={unpriced} />
        {lines.length > 0 && <LineTable lines={lines} />}
        {query.data && lines.length === 0 && (
          <Text c="dimmed">There is no priced work to bill.</Text>
        )}
      </Scroll>
    </Page>
  );
}
