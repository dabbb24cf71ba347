import { IconBuildingStore, IconFileInvoice, IconReceipt2, IconTag } from '@tabler/icons-react';
import { Navigate } from 'react-router';
import { invoiceList, invoicesApi } from '../../../contract/invoices';
import { type Master, MASTERS } from '../../../contract/masters';
import type { Feature } from '../../shell/feature';
import { paths } from '../../ui/paths';
import { WithRecord } from '../../ui/with-record';
import { AgeingList, InvoiceList } from './invoice-lists';
import { InvoiceScreen } from './invoice-screen';
import { CustomersToBill, UnbilledScreen } from './unbilled';

const SavedInvoice = () => (
  <WithRecord route={invoicesApi.get}>
    {(invoice) => <InvoiceScreen invoice={invoice} />}
  </WithRecord>
);

const [{ access }, { customers, priceSchedules }] = [invoicesApi.get, MASTERS];
const section = 'Billing';
const toList = (master: Master) => ({ to: paths.master(master), access: master.get.access });
const redirect = (path: string, master: Master) => ({
  path,
  access: master.get.access,
  Component: () => <Navigate replace to={paths.master(master)} />,
});

export const billing: Feature = {
  screens: [
    { path: 'billing', access, Component: CustomersToBill },
    { path: 'billing/:id', access, Component: UnbilledScreen },
    { path: 'invoice', access, Component: InvoiceList },
    { path: 'invoice/ageing', title: 'Ageing', access, Component: AgeingList },
    { path: 'invoice/:id', access, Component: SavedInvoice },
    redirect('customer', customers),
    redirect('priceschedule', priceSchedules),
  ],
  lists: [{ list: invoiceList, entity: 'invoice', linkTo: paths.invoice }],
  menu: [
    { label: 'Unbilled work', icon: IconReceipt2, to: paths.billing, section, access },
    { label: 'Invoices', icon: IconFileInvoice, to: paths.invoices, section, access },
    { label: 'Customers', icon: IconBuildingStore, section, ...toList(customers) },
    { label: 'Prices', icon: IconTag, section, ...toList(priceSchedules) },
  ],
};
