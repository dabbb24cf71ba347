import { between, text, whole } from '../core/fields';
import { setting, toggle } from './declare';

export const RAIN_ALERTS = {
  RAIN_INCHES: setting(
    'Flooding rain',
    "When a gauge collects this much, Today offers a workflow of its zone's flood sites.",
    between(0.01, 50),
    1,
    { unit: 'in' },
  ),
  RAIN_DAYS: setting(
    'Flooding rain, within',
    "A gauge's readings are added up over this many days, today included.",
    whole(1, 30),
    3,
    { unit: 'days' },
  ),
};

export const BILLING = {
  INVOICE_PREFIX: setting(
    'Invoice prefix',
    'Comes before the number that an invoice gets when it is issued.',
    text(12).regex(
      /^([\w-]*[a-z_-])?$/i,
      'Please use letters, digits and dashes, and end without a digit',
    ),
    'INV-',
  ),
  INVOICE_TERMS_DAYS: setting(
    'Days to pay',
    'For customers who have no terms of their own.',
    whole(0, 365),
    30,
    { unit: 'days' },
  ),
  BILL_APPROVED_ONLY: toggle(
    'Bill approved work only',
    'Field work is offered for invoicing once its activity is approved. Work that was sent back never is.',
    true,
  ),
  INVOICE_REMIT_TO: setting(
    'How to pay',
    'Printed at the foot of every invoice, and put in its e-mail.',
    text(500),
    '',
  ),
};
