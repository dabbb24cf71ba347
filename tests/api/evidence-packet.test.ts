import { expect } from 'vitest';
import { test } from '../support/district';
import { addMissionFile, fixesAlong, logOf } from '../support/missions';
import { textOfPdf } from '../support/pdf';
import { addEntry, call, sendNotice, soundPlan } from '../support/spray-safety';

test('a packet says what is missing, and then all that happened', async ({
  admin,
  planner,
  supervisor,
}) => {
  const { plan, check } = await soundPlan({ admin, planner, supervisor });
  const path = `/treatment-plans/${plan.id}`;
  const read = async (client) =>
    textOfPdf(await client.get(`${path}/evidence-packet`)).replace(/\s+/g, ' ');
  expect(await read(planner)).toMatch(
    /No GPS log.*No treatment.*never checked.*No notice was sent.*No file was exported/,
  );

  await addEntry(admin);
  await call(planner, (await sendNotice(planner, plan)).recipients[0]);
  const windy = await check({ windMph: 14 });
  await supervisor.post(`/spray-checks/${windy.id}/override`, { reason: 'It drops after dusk' });
  await planner.put(`${path}/status`, { ...(await planner.get(path)), status: 'scheduled' });
  const exported = await planner.post('/exports', {
    planIds: [plan.id],
    format: 'kml',
    fileName: 'north',
  });
  const overTheHives = fixesAlong([
    [1000, 1662],
    [2000, 1662],
  ]);
  const file = await addMissionFile(planner, plan, logOf([overTheHives]), { swathFeet: 300 });

  const text = await read(planner);
  expect(text).toMatch(/Breaches.*exclusion.*Flight path, not deposition/);
  expect(text).toContain('80.0 females a trap-night at Mill Pond');
  expect(text).toMatch(/Outcome Overridden.*It drops after dusk.*Wind Fail/);
  expect(text).toMatch(/Brook hives.*Spoke to them/);
  for (const { sha256 } of [exported, file]) expect(text).toContain(`SHA-256 ${sha256}`);
  expect(text).not.toMatch(/555.0142/);
});
