import { Stack } from '@mantine/core';
import { IconFileInvoice, IconPlus } from '@tabler/icons-react';
import { ageingList } from '../../../contract/billing';
import { MOST_PAGE_SIZE } from '../../../contract/core/list';
import { invoiceList, invoicesApi } from '../../../contract/invoices';
import { sum } from '../../../domain/arrays';
import { labelOptions } from '../../../domain/forms/fields';
import { formatCents } from '../../../domain/money';
import { INVOICE_STATUS_LABELS } from '../../../domain/rules/invoices';
import { useApi } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { Figures } from '../../ui/facts';
import { optionsOf } from '../../ui/form/fields';
import { useOptions } from '../../ui/form/option-fields';
import { RecordList } from '../../ui/list/record-list';
import { paths } from '../../ui/paths';
import { SiblingScreens } from '../../ui/sibling-screens';
import { InvoiceBadge } from './invoice-badge';

const SCREENS = <SiblingScreens screens={{ Invoices: paths.invoices, Ageing: paths.ageing }} />;

export function InvoiceList() {
  const statuses = labelOptions(INVOICE_STATUS_LABELS);
  const customers = optionsOf(useOptions('customers'));
  return (
    <RecordList
      list={invoiceList}
      notice={SCREENS}
      actions={
        <ActionButton primary needs={invoicesApi.create} icon={IconPlus} to={paths.billing}>
          Bill work
        </ActionButton>
      }
      filters={[
        { key: 'statuses', label: 'Status', type: 'choices', options: statuses },
        { key: 'customerIds', label: 'Customer', type: 'choices', options: customers },
        { key: 'isOverdue', label: 'Overdue', type: 'flag' },
        { key: 'issuedFrom', label: 'Issued from', type: 'date' },
        { key: 'issuedTo', label: 'Issued to', type: 'date' },
      ]}
      cells={{
        name: { width: 140, linkTo: ({ id }) => paths.invoice(id) },
        status: { width: 110, render: (invoice) => <InvoiceBadge invoice={invoice} /> },
      }}
      empty={{
        icon: IconFileInvoice,
        title: 'No invoices yet',
        hint: "Bill a customer's work to draft the first.",
      }}
    />
  );
}

function AllOwed() {
  const query = { pageSize: String(MOST_PAGE_SIZE) };
  const rows = useApi(ageingList.page, { query }).data?.items;
  // The list below tells of a failure, and no total is better than a false zero.
  if (!rows) return null;
  const { customer: _customer, ...ages } = ageingList.columns;
  const totals = (Object.keys(ages) as (keyof typeof ages)[]).map((key): [string, string] => [
    ages[key].label.replace(' ($)', ''),
    formatCents(sum(rows.map((row) => row[key]))),
  ]);
  return <Figures items={Object.fromEntries(totals)} />;
}

export const AgeingList = () => (
  <RecordList
    list={ageingList}
    parent={{ label: 'Invoices', to: paths.invoices }}
    notice={
      <Stack gap="xs">
        {SCREENS}
        <AllOwed />
      </Stack>
    }
    filters={[]}
    cells={{
      customer: { linkTo: ({ id }) => `${paths.invoices}?statuses=issued&customerIds=${id}` },
      notDueCents: { width: 140 },
      to30Cents: { width: 140 },
      to60Cents: { width: 140 },
      to90Cents: { width: 140 },
      olderCents: { width: 150 },
    }}
    empty={{
      icon: IconFileInvoice,
      title: 'Nothing is owed',
      hint: 'Unpaid invoices show here by how many days they are past due.',
    }}
  />
);
