import { Group } from '@mantine/core';
import { invoiceList } from '../../../contract/invoices';
import { siteList } from '../../../contract/site-records';
import { formatCents } from '../../../domain/money';
import { useApi } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { RelatedRow } from '../../ui/facts';
import { Scroll, Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { InvoiceBadge } from './invoice-badge';

function Account({ id }: { id: number }) {
  const invoices = useApi(invoiceList.page, { query: { customerIds: String(id), pageSize: '20' } });
  return (
    <Scroll>
      <Group gap={6}>
        <ActionButton to={paths.unbilled(id)}>Unbilled work</ActionButton>
        <ActionButton to={`${paths.invoices}?customerIds=${id}`}>All their invoices</ActionButton>
        <ActionButton needs={siteList.page} to={`${paths.sites}?customerIds=${id}`}>
          Their sites
        </ActionButton>
      </Group>
      <Loaded query={invoices}>
        {({ items }) => (
          <Section title="Latest invoices" empty="They have had none yet.">
            {items.map((invoice) => (
              <RelatedRow key={invoice.id} name={invoice.name} to={paths.invoice(invoice.id)}>
                {formatCents(invoice.totalCents)}
                <InvoiceBadge invoice={invoice} />
              </RelatedRow>
            ))}
          </Section>
        )}
      </Loaded>
    </Scroll>
  );
}

export const CUSTOMER_ACCOUNT = { label: 'Account', needs: invoiceList.page, Tab: Account };
