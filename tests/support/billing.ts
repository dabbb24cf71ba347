import { setOut } from './field-work';
import { configure } from './records';
import { UNITS } from './stock';

export const addPrice = (admin, kind, priceCents, more = {}) =>
  admin.post('/price-schedules', {
    name: 'Technician',
    kind,
    priceCents,
    effectiveOn: '2026-01-01',
    ...more,
  });

/** A ranch with a billable pond. Labour is $50 an hour, and the adulticide $130 a gallon. */
export async function setOutForRanch({ admin, planner }) {
  await configure(admin, { BILL_APPROVED_ONLY: false });
  const ranch = await admin.post('/customers', {
    name: 'Ranch & Sons',
    code: 'R1',
    email: 'books@ranch.example',
    billingAddress: '1 Levee Road',
  });
  const day = await setOut({ admin, planner }, {}, { billable: true, customerId: ranch.id });
  await addPrice(admin, 'labour', 5000);
  await addPrice(admin, 'material', 13_000, { materialId: day.material.id, unitId: UNITS.gallon });
  return {
    ...day,
    ranch,
    visit: (billableMinutes, more = {}) =>
      planner.post('/site-visits', {
        siteId: day.site.id,
        siteVisitTypeId: 1,
        billableMinutes,
        ...more,
      }),
    unbilled: (query = '') => admin.get(`/customers/${ranch.id}/unbilled-work?${query}`),
    draft: (more = {}) => admin.post('/invoices', { customerId: ranch.id, ...more }),
  };
}

/** One of an invoice's steps, from the version that is given. */
export const step = (client, { id, version }, name, body = {}) =>
  client.post(`/invoices/${id}/${name}`, { version, ...body });

export const chargesOf = ({ lines }) =>
  lines.map(({ kind, quantity, unit, amountCents }) => [kind, quantity, unit, amountCents]);
