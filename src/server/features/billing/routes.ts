import { ageingList, billingApi } from '../../../contract/billing';
import { localDate } from '../../../domain/time';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { readCustomersToBill, readUnbilled, selectReceivables } from './queries';

export const billingEndpoints = [
  ...listEndpoints(ageingList, {
    table: 'customers',
    isSmall: true,
    select: ({ db, now }, _, { TIME_ZONE }) => selectReceivables(db, localDate(now, TIME_ZONE)),
    sortBy: { customer: 'sortKey' },
    toRow: (stored) => stored,
  }),
  handle(billingApi.customers, ({ db }) => readCustomersToBill(db)),
  handle(billingApi.ofCustomer, ({ db, params, query }) => readUnbilled(db, params.id, query)),
];
