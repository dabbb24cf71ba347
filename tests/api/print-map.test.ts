import { expect } from 'vitest';
import { test } from '../support/district';
import { flight, THREE_PASSES } from '../support/flight';
import { addMissionFile } from '../support/missions';
import { textOfPdf } from '../support/pdf';
import { addExclusions, addSite, named } from '../support/records';
import { feature, point } from '../support/shapes';

test('the print map has its scale, north, legend, exclusions and obstructions', async ({
  admin,
  planner,
  supervisor,
}) => {
  await addExclusions(admin, [feature(point(5, 1), { name: 'Bees & <b>', buffer_ft: 200 })]);
  const { id: siteTypeId } = await named(admin, '/site-types', 'Obstructions');
  await addSite(admin, { name: 'Mast', siteTypeId, heightFeet: 320, geometry: point(11, 4) });
  const { plan } = await flight({ admin, planner, supervisor }, { isScheduled: false });
  const text = textOfPdf(await planner.get(`/treatment-plans/print-map/pdf?ids=${plan.id}`));
  for (const words of [
    'Area to treat',
    'Exclusion: do not spray',
    'Bees & <b>',
    'Mast',
    '320 ft',
    ' N\n',
    '1,000 ft',
  ])
    expect(text).toContain(words);
  await addMissionFile(planner, plan, THREE_PASSES);
  const { svg, notes } = await planner.get(`/treatment-plans/print-map?ids=${plan.id}`);
  expect([svg.includes('Within a buffer'), svg.includes('<b>'), notes[0]]).toEqual([
    true,
    false,
    expect.stringContaining('not deposition'),
  ]);
});
