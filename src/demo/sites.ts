import type { Block } from '../contract/blocks';
import { createBlock, decideBlocks } from '../server/features/blocks/operations';
import { createRoute } from '../server/features/routes/operations';
import { typeFinder } from './point-sites';
import { asArea, asLine, blob, type Spot } from './shapes';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import { TOWNS } from './towns';

const NEW_BLOCKS = 7;

/** Returns the approved blocks. The newest few are left waiting, and one is rejected. */
export async function addBlocks({ land, random, as }: Stage): Promise<Block[]> {
  const founder = as('planner', FOUNDED_DAYS_AGO);
  const typed = await typeFinder(founder.trx);
  const blank = {
    comments: '',
    alertMessage: '',
    answers: {},
    omittedSiteIds: [],
    routeIds: [],
    customerId: null,
    parentId: null,
    confirmOutsideZones: false,
  };
  const draw = (
    write: typeof founder,
    name: string,
    types: [string, string],
    rings: Spot[][],
    more = {},
  ) =>
    createBlock(write, { ...blank, name, ...typed(...types), geometry: asArea(...rings), ...more });

  const blocks: Block[] = [];
  for (const { name, outline, route } of TOWNS.flatMap((town) => town.neighbourhoods)) {
    const { id } = await createRoute(founder, {
      ...blank,
      ...typed('Truck route'),
      name: `${name} route`,
      geometry: asLine(route),
      blockIds: [],
    });
    blocks.push(await draw(founder, name, ['Residential', 'Urban'], [outline], { routeIds: [id] }));
  }
  const isNew = (index: number) => index % Math.ceil(land.tracts.length / NEW_BLOCKS) === 11;
  const newBlocks: Block[] = [];
  for (const [index, { name, siteType, siteSubType, rings }] of land.tracts.entries()) {
    const author = isNew(index)
      ? as(index % 2 ? 'technician' : 'planner', 1 + (index % 4), '14:20')
      : founder;
    const more = {
      comments: isNew(index) ? 'Holds water for a week after rain. Not on the old maps.' : '',
      alertMessage: index % 13 === 0 ? 'Cattle on the ground. Call the foreman before flying.' : '',
    };
    (isNew(index) ? newBlocks : blocks).push(
      await draw(author, name, [siteType, siteSubType], rings, more),
    );
  }
  await decideBlocks(as('supervisor', FOUNDED_DAYS_AGO - 1), {
    items: blocks,
    decision: 'approved',
    reason: '',
  });
  await decideBlocks(as('supervisor', 1, '16:00'), {
    items: newBlocks.slice(-1),
    decision: 'rejected',
    reason: 'The east edge takes in the farmhouse. Please redraw it along the ditch.',
  });

  const children: Block[] = [];
  for (const { name, centre, radius } of land.tracts
    .filter(
      (tract, i) =>
        tract.siteType === 'Marsh' && tract.rings.length === 1 && tract.radius > 350 && !isNew(i),
    )
    .slice(0, 3)) {
    const parentId = blocks.find((block) => block.name === name)?.id;
    const pocket = [blob(random, centre, radius * 0.3, 16)];
    children.push(
      await draw(
        as('technician', 40),
        `${name} low pocket`,
        ['Marsh', 'Freshwater marsh'],
        pocket,
        { parentId },
      ),
    );
  }
  await decideBlocks(as('supervisor', 39), { items: children, decision: 'approved', reason: '' });
  return blocks;
}
