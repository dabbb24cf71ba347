import { expect } from 'vitest';
import { test } from '../support/district';
import { flight, THREE_PASSES } from '../support/flight';
import { addMissionFile, fixesAlong, logOf } from '../support/missions';
import { addPlan, addSite, approvedBlock } from '../support/records';
import { point, square } from '../support/shapes';
import { openLab } from '../support/surveillance';

test('percent control is against a valid control site, and cost is by the acre', async ({
  admin,
  planner,
  supervisor,
  district,
}) => {
  const { plan, path, record } = await flight({ admin, planner, supervisor });
  await record(await addMissionFile(planner, plan, THREE_PASSES));
  const other = await approvedBlock(
    { planner, supervisor },
    { name: 'Elsewhere', geometry: square(60, 0, 2) },
  );
  await addMissionFile(
    planner,
    await addPlan(planner, [other], { kind: 'adulticide', name: 'Other' }),
    logOf([
      fixesAlong([
        [6000, 50],
        [6200, 50],
      ]),
    ]),
    { swathFeet: 300 },
  );
  district.wait(7 * 24 * 60);
  const [lab, later] = [
    await openLab(district, { geometry: point(5, 1) }),
    await district.as('planner'),
  ];
  const trapAt = async (name, east) =>
    (await addSite(lab.admin, { name, geometry: point(east, 1) })).id;
  const [near, far, sprayed] = [
    await trapAt('Near', 15),
    await trapAt('Far', -30),
    await trapAt('Sprayed', 65),
  ];
  for (const [siteId, before, after] of [
    [lab.site.id, 200, 30],
    [near, 9, 9],
    [far, 100, 75],
    [sprayed, 9, 9],
  ]) {
    await lab.caught('2026-06-29', before, { siteId });
    await lab.caught('2026-07-04', after, { siteId });
  }
  // This one was out while the aircraft flew, and counts for neither side.
  await lab.caught('2026-07-02', 999, { placedOn: '2026-06-30' });

  const unknown = await later.get(`${path}/efficacy`);
  expect(unknown).toMatchObject({
    reductionPercent: 85,
    percentControl: null,
    candidates: [{ name: 'Far' }],
  });
  const choose = (siteId) => later.put(`${path}/control-site`, { siteId });
  await expect(choose(lab.site.id)).rejects.toThrow('inside the treated blocks');
  await expect(choose(near)).rejects.toThrow('must be 1 mi away');
  await expect(choose(sprayed)).rejects.toThrow('“Other” was treated within 1 mi');
  await choose(far);
  expect(await later.get(`${path}/efficacy`)).toMatchObject({
    percentControl: 80,
    whyUnknown: null,
    costCents: 2500,
    centsPerAcre: 39.1,
  });
  expect((await later.get(`${path}/efficacy?daysAfter=2`)).whyUnknown).toMatch(
    /both before and after/,
  );
});
