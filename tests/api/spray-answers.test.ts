import { expect } from 'vitest';
import { test } from '../support/district';
import { flight, THREE_PASSES } from '../support/flight';
import { addMissionFile, metres } from '../support/missions';
import { textOfPdf } from '../support/pdf';
import { movePlan } from '../support/records';
import { spot } from '../support/shapes';

test('an address is answered from the log where there is one, and from the plan where not', async ({
  admin,
  planner,
  supervisor,
  district,
}) => {
  const { plan, blocks, record } = await flight({ admin, planner, supervisor });
  const dispatcher = await district.as('dispatcher');
  const query = ([longitude, latitude], from = '2026-07-01') =>
    `?longitude=${longitude}&latitude=${latitude}&from=${from}&to=2026-07-31&withinFeet=500`;
  const answer = async (...args: Parameters<typeof query>) =>
    (await dispatcher.get(`/spray-history${query(...args)}`)).answer;
  expect(await answer(metres(500, 300))).toMatch(/^No\./);
  await movePlan(planner, plan, 'completed', { treatedBlockIds: [blocks[0].id] });
  expect(await answer(metres(500, 300))).toMatch(/^Probably.*no GPS log/);
  expect(await answer(spot(5, 7))).toMatch(/^No\./);

  await record(await addMissionFile(planner, plan, THREE_PASSES, { source: 'truck' }));
  expect(await answer(metres(500, 100))).toMatch(/^Yes\./);
  expect(await answer(metres(500, 300))).toMatch(/^Not on this spot.* 85 ft away/);
  expect(await answer(metres(500, 100), '2026-07-02')).toMatch(/^No\./);
  expect(
    textOfPdf(
      await dispatcher.get(`/spray-history/pdf${query(metres(500, 100))}&address=1+Elm+St`),
    ),
  ).toMatch(/1 Elm St.*Yes\..*Testocide \(EPA 1-23\)/s);
});
