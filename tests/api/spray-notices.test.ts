import { expect } from 'vitest';
import { test } from '../support/district';
import { textOfPdf } from '../support/pdf';
import { approvedBlock, movePlan, setStatus } from '../support/records';
import { point, square } from '../support/shapes';
import {
  addEntry,
  call,
  noticesOf,
  sendNotice,
  soundPlan,
  withMail,
} from '../support/spray-safety';

const statesOf = async (client, plan) =>
  Object.fromEntries(
    (await noticesOf(client, plan)).neighbours.map(({ name, state }) => [name, state]),
  );

test('neighbours follow from the ground, and are mailed or put on the call sheet', async ({
  admin,
  planner,
  supervisor,
  onTestFinished,
}) => {
  const { plan, line, revise } = await soundPlan({ admin, planner, supervisor });
  const box = await withMail(admin, onTestFinished);
  await addEntry(planner, { name: 'Mailed', email: 'ada@mail.example', language: 'es' });
  await addEntry(planner, { name: 'Phoned', geometry: point(30, 15) });
  await addEntry(planner, { name: 'Far', geometry: point(40, 15) });
  await addEntry(planner, { name: 'Far, but asked', geometry: point(40, 15), noticeFeet: 15_840 });
  await addEntry(planner, { name: 'Lapsed', expiresOn: '2026-07-02' });
  await addEntry(planner, { name: 'Not asking', notify: false });

  const { recipients } = await sendNotice(planner, plan, { message: 'Two passes.' });
  await expect
    .poll(() => statesOf(planner, plan), { timeout: 15_000 })
    .toEqual({ Mailed: 'told', Phoned: 'toCall', 'Far, but asked': 'toCall' });
  const { to, text } = box.received.at(-1);
  expect(to).toBe('ada@mail.example');
  for (const part of [
    'Testocide, EPA TEST-1',
    'Testrin',
    'Prairie Air, licencia AA-1',
    '10:00',
    'East',
    'abejas',
    'Two passes.',
  ])
    expect(text).toContain(part);
  await expect(sendNotice(planner, plan)).rejects.toThrow('Nobody is waiting');

  expect(textOfPdf(await planner.get(`/treatment-plans/${plan.id}/call-sheet`))).toMatch(
    /Phoned \(239\) 555-0142 3,27\d ft/,
  );

  await call(planner, recipients[1], 'noAnswer');
  await call(planner, recipients[2], 'message');
  expect((await line('notices')).reason).toBe('Not yet told: 1 of 3 neighbours.');
  await call(planner, recipients[1]);
  expect(await line('notices')).toMatchObject({ verdict: 'pass' });
  await revise({ method: 'truck' });
  expect(await statesOf(planner, plan)).toEqual({ Mailed: 'due', 'Far, but asked': 'due' });
});

test('mail that has not left is no notice, and a refused one goes on the call sheet', async ({
  admin,
  planner,
  supervisor,
  onTestFinished,
}) => {
  const { plan, line } = await soundPlan({ admin, planner, supervisor });
  await addEntry(planner, { email: 'gone@mail.example' });
  await sendNotice(planner, plan);
  expect(await line('notices')).toMatchObject({ verdict: 'unknown' });
  await withMail(admin, onTestFinished, 550);
  await expect
    .poll(() => statesOf(planner, plan), { timeout: 15_000 })
    .toEqual({ 'Brook hives': 'toCall' });
  const [{ recipients }] = (await noticesOf(planner, plan)).notices;
  expect(recipients[0].mail).toMatchObject({
    status: 'failed',
    lastError: expect.stringContaining('550'),
  });
});

test('postponing or enlarging asks for notice again, and shrinking does not', async ({
  admin,
  planner,
  supervisor,
}) => {
  const { plan, block, revise, standing } = await soundPlan({ admin, planner, supervisor });
  const more = await approvedBlock(
    { planner, supervisor },
    { name: 'More', geometry: square(20, 10) },
  );
  await addEntry(planner);
  const tell = async () => {
    expect(await statesOf(planner, plan)).toEqual({ 'Brook hives': 'due' });
    const [recipient] = (await sendNotice(planner, plan)).recipients;
    await call(planner, recipient);
    return recipient.text;
  };
  expect(await tell()).not.toContain('replaces');
  await revise({ blockIds: [block.id, more.id] });
  expect(await tell()).toContain('replaces our earlier notice');
  const shrunk = await revise({ blockIds: [more.id] });
  expect(await statesOf(planner, plan)).toEqual({ 'Brook hives': 'told' });
  await movePlan(planner, await movePlan(planner, shrunk, 'scheduled'), 'postponed');
  expect((await standing()).voidedBy).toEqual(['the plan was postponed']);
  await tell();
  expect((await noticesOf(planner, plan)).notices).toHaveLength(3);
});

test('a closed plan with neighbours sends no notice', async ({ admin, planner, supervisor }) => {
  const { plan } = await soundPlan({ admin, planner, supervisor });
  await addEntry(planner);
  const cancelled = await setStatus(planner, plan, 'cancelled', { reason: 'Wind' });
  await expect(sendNotice(planner, cancelled)).rejects.toThrow('This plan is closed');
});
