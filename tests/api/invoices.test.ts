import { expect, vi } from 'vitest';
import { setOutForRanch, step } from '../support/billing';
import { DAY, test } from '../support/district';
import { textOfPdf } from '../support/pdf';
import { configure, remove } from '../support/records';
import { openMailServer } from '../support/smtp';

const CHECK = { method: 'check' };

async function issuedFor(minutes, day, admin) {
  await day.visit(minutes);
  return step(admin, await day.draft(), 'issue');
}

test('a draft takes charges and a note, and issuing fixes it', async ({ admin, planner }) => {
  const day = await setOutForRanch({ admin, planner });
  await configure(admin, { INVOICE_PREFIX: 'MCD-', INVOICE_TERMS_DAYS: 45 });
  await day.visit(60);
  const charge = { description: 'Mileage', quantity: 12.5, unit: 'mi', priceCents: 67 };
  const longer = await step(admin, await day.draft(), 'lines', charge);
  const path = `/invoices/${longer.id}`;
  await expect(step(admin, longer, 'payments', { ...CHECK, amountCents: 1 })).rejects.toThrow(
    'has not been issued',
  );
  const noted = await admin.put(path, { notes: 'Order 77', version: longer.version });
  await expect(step(admin, longer, 'issue')).rejects.toThrow('409');
  const issued = await step(admin, noted, 'issue');
  expect(issued).toMatchObject({ name: 'MCD-00001', dueOn: '2026-08-15', balanceCents: 5838 });
  for (const attempt of [
    () => step(admin, issued, 'lines', charge),
    () => step(admin, issued, 'issue'),
    () => admin.delete(`${path}/lines/${issued.lines[0].id}`),
    () => remove(admin, '/invoices', issued),
  ])
    await expect(attempt()).rejects.toThrow('has been issued');

  await admin.put(`/customers/${day.ranch.id}`, {
    ...day.ranch,
    billingAddress: 'Moved',
    termsDays: 0,
  });
  const [labour] = (await admin.get('/price-schedules?kind=labour')).items;
  await admin.put(`/price-schedules/${labour.id}`, { ...labour, priceCents: 9900 });
  expect(await admin.get(path)).toEqual(issued);
  expect(await issuedFor(60, day, admin)).toMatchObject({ dueOn: '2026-07-01', totalCents: 9900 });
});

test('invoices that are issued at once get numbers without gaps', async ({ admin, planner }) => {
  const day = await setOutForRanch({ admin, planner });
  const drafts = [];
  for (const minutes of [6, 12, 18]) drafts.push(await day.visit(minutes).then(() => day.draft()));
  const issued = await Promise.all(drafts.map((draft) => step(admin, draft, 'issue')));
  expect(issued.map(({ number }) => number).sort()).toEqual([
    'INV-00001',
    'INV-00002',
    'INV-00003',
  ]);
});

test('payments and credits settle an invoice, and never overpay it', async ({ admin, planner }) => {
  const invoice = await issuedFor(60, await setOutForRanch({ admin, planner }), admin);
  const path = `/invoices/${invoice.id}`;
  const pay = (amountCents, more = {}, headers?) =>
    admin.post(`${path}/payments`, { ...CHECK, amountCents, ...more }, headers);
  await expect(pay(5001)).rejects.toThrow('Only $50.00 is owed');
  await expect(pay(0.5)).rejects.toThrow('400');
  await expect(pay(1, { day: '2026-07-02' })).rejects.toThrow('after today');
  await expect(pay(1, { day: '2026-06-30' })).rejects.toThrow('before it was issued');
  const key = { 'idempotency-key': 'check 1041' };
  await Promise.all([pay(1000, {}, key), pay(1000, {}, key)]);
  const raced = await Promise.allSettled([pay(3000), pay(3000), pay(3000)]);
  expect(raced.filter(({ status }) => status === 'fulfilled')).toHaveLength(1);

  const paid = await step(admin, invoice, 'credits', { amountCents: 1000, reason: 'Goodwill' });
  expect(paid).toMatchObject({
    status: 'paid',
    paidCents: 4000,
    creditedCents: 1000,
    balanceCents: 0,
  });
  await expect(pay(1)).rejects.toThrow('Nothing is owed');
  await expect(step(admin, paid, 'void', { reason: 'No' })).rejects.toThrow('Reverse them first');

  const reverse = ({ id }) => step(admin, paid, 'reversals', { paymentId: id, reason: 'Bounced' });
  expect(await reverse(paid.payments[1])).toMatchObject({ status: 'issued', balanceCents: 3000 });
  await expect(reverse(paid.payments[1])).rejects.toThrow('reversed already');
  const voided = await step(admin, await reverse(paid.payments[0]), 'void', { reason: 'Disputed' });
  expect(voided.payments).toHaveLength(3);
  await expect(pay(1)).rejects.toThrow('is void');
});

test('what is owed ages by the days past its due date', async ({ district, admin, planner }) => {
  const day = await setOutForRanch({ admin, planner });
  const invoice = await issuedFor(60, day, admin);
  await step(admin, invoice, 'payments', { ...CHECK, amountCents: 1000 });
  await step(admin, await issuedFor(30, day, admin), 'void', { reason: 'Wrong' });
  await day.draft();
  const steps = [
    [30, 'notDueCents'],
    [1, 'to30Cents'],
    [29, 'to30Cents'],
    [1, 'to60Cents'],
    [29, 'to60Cents'],
    [1, 'to90Cents'],
    [29, 'to90Cents'],
    [1, 'olderCents'],
  ];
  for (const [days, bucket] of steps) {
    district.wait(days * DAY);
    const office = await district.as('admin');
    const [row] = (await office.get('/receivables')).items;
    const owing = Object.entries(row).filter(([key, cents]) => key.endsWith('Cents') && cents);
    expect(Object.fromEntries(owing)).toEqual({ [bucket]: 4000, balanceCents: 4000 });
    const late = await office.get('/invoices?isOverdue=true');
    expect(late.total).toBe(bucket === 'notDueCents' ? 0 : 1);
  }
});

test('an issued invoice is mailed with its PDF', async ({ admin, planner }) => {
  const box = await openMailServer();
  const day = await setOutForRanch({ admin, planner });
  await configure(admin, { ...box.settings, INVOICE_REMIT_TO: 'Checks to PO Box 9' });
  await day.treat({ billableMinutes: 20 });
  const draft = await day.draft();
  const letter = { to: day.ranch.email, message: 'With thanks' };
  await expect(step(admin, draft, 'mail', letter)).rejects.toThrow('has not been issued');
  expect(textOfPdf(await admin.get(`/invoices/${draft.id}/document`))).toContain('Draft invoice');
  const issued = await step(admin, draft, 'issue');
  await step(admin, issued, 'payments', { ...CHECK, amountCents: 667 });
  await step(admin, issued, 'mail', letter);

  await vi.waitFor(() => expect(box.received).toHaveLength(1), 30_000);
  await box.close();
  const [{ to, subject, text, attachments }] = box.received;
  expect([to, subject]).toEqual([letter.to, 'Invoice INV-00001 from Test District']);
  expect(text).toContain('$140.00 is due by Jul 31, 2026.');
  expect(attachments).toMatchObject([{ filename: 'INV-00001.pdf' }]);
  expect(textOfPdf(attachments[0].content).replace(/\s+/g, ' ')).toMatch(
    /Ranch & Sons 1 Levee Road.*20 min \$50\.00 \/ h \$16\.67.*1 gal.*Total \$146\.67.*Amount due \$140\.00.*PO Box 9/,
  );
  expect((await admin.get(`/invoices/${draft.id}`)).mailedTo).toBe(letter.to);
});
