import { PRICE_KIND_LABELS } from '../../domain/rules/invoices';
import { METHOD_LABELS, TREATMENT_KIND_LABELS } from '../../domain/rules/plans';
import {
  choice,
  CODE,
  CONTACT,
  date,
  LISTED,
  type MasterList,
  money,
  NEEDED,
  notes,
  number,
  ref,
  whole,
} from './declare';

export const BILLING_LISTS = {
  customers: {
    title: 'Customers',
    noun: 'customer',
    about: 'Those who pay for work at their billable sites, or for waste tires.',
    module: 'customers',
    unique: [['name'], ['code']],
    fields: {
      code: { ...CODE, label: 'Account number' },
      contactName: { ...CONTACT.contactName, ...LISTED },
      phone: CONTACT.phone,
      email: { ...CONTACT.email, ...LISTED, help: 'Invoices are mailed here.' },
      billingAddress: notes('Billing address'),
      termsDays: whole('Days to pay', {
        unit: 'days',
        most: 365,
        help: "Empty means the district's usual terms.",
      }),
      billedFrom: date('Bill work from', { help: 'Earlier work at their sites is not billed.' }),
      notes: notes('Notes'),
    },
  },
  priceSchedules: {
    title: 'Price schedules',
    noun: 'price',
    about: 'What labour, equipment and materials cost a customer, by the date of the work.',
    module: 'prices',
    unique: [['effectiveOn', 'kind', 'customerId', 'actionTypeId', 'equipmentId', 'materialId']],
    ranges: [['effectiveOn', 'expiresOn']],
    newestFirst: 'effectiveOn',
    faults: ({ kind, actionTypeId, equipmentId, materialId, unitId }) => ({
      actionTypeId: kind !== 'labour' && actionTypeId !== null && 'This is for labour prices only',
      equipmentId:
        kind !== 'equipment' && equipmentId !== null && 'This is for equipment prices only',
      materialId:
        (kind === 'material') === (materialId === null) &&
        (materialId === null ? 'Please select material' : 'This is for material prices only'),
      unitId:
        (kind === 'material') === (unitId === null) &&
        (unitId === null ? 'Please select unit' : 'This is for material prices only'),
    }),
    fields: {
      kind: choice('Kind', PRICE_KIND_LABELS, NEEDED),
      priceCents: money('Price', {
        ...NEEDED,
        help: 'For an hour, or for one unit of a material. 0 means no charge.',
      }),
      effectiveOn: date('Effective date', NEEDED),
      expiresOn: date('Expires', LISTED),
      customerId: ref('Customer', 'customers', { ...LISTED, help: 'Empty means every customer.' }),
      actionTypeId: ref('Action type', 'actionTypes', {
        heading: 'What it is the price of',
        help: 'For labour. Empty means any.',
      }),
      equipmentId: ref('Equipment', 'equipment', { help: 'For equipment. Empty means any.' }),
      materialId: ref('Material', 'materials', LISTED),
      unitId: ref('Unit of the material', 'units', LISTED),
    },
  },
  aerialPriceSchedules: {
    title: 'Aerial price schedules',
    noun: 'aerial price schedule',
    about: 'What treatment from the air costs an acre, by date and size of job.',
    module: 'prices',
    unique: [['name', 'effectiveOn']],
    ranges: [
      ['effectiveOn', 'expiresOn'],
      ['leastAcres', 'mostAcres'],
    ],
    fields: {
      kind: choice('Activity', TREATMENT_KIND_LABELS, NEEDED),
      method: choice(
        'Method',
        { aircraft: METHOD_LABELS.aircraft, drone: METHOD_LABELS.drone },
        NEEDED,
      ),
      effectiveOn: date('Effective', NEEDED),
      expiresOn: date('Expires', LISTED),
      leastAcres: number('For jobs from', { unit: 'ac' }),
      mostAcres: number('Up to', { unit: 'ac' }),
      acreCents: money('Price an acre', NEEDED),
      minimumCents: money('Minimum charge', LISTED),
      materialId: ref('Including material', 'materials'),
    },
  },
} satisfies Record<string, MasterList>;
