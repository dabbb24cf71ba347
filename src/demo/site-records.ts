import { siteRecordInput } from '../contract/site-inputs';
import { at } from '../domain/arrays';
import { between } from '../domain/geometry/rings';
import type { NewSite } from '../server/features/sites/operations';
import { createSite } from '../server/features/sites/record-operations';
import { asLine, asPoint, shifted, somewhereAlong, type Spot } from './shapes';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import { TOWNS } from './towns';

const DITCHES_A_ROAD = 3;
const WATCHED_PONDS = 24;
const FLAGS = [['Livestock', 'Locked gate'], ['Venomous snakes'], ['Dog', 'Call first'], []];

/** The sites that are known well: ditches, hazards to pilots, hives, pumps and the worst ponds. */
export async function addSiteRecords({
  land,
  random,
  as,
  day,
  idOf,
  user,
}: Stage): Promise<number[]> {
  const write = as('technician', FOUNDED_DAYS_AGO - 10);
  let made = 0;
  async function add(name: string, [type, subType]: string[], geometry: object, more = {}) {
    const input = siteRecordInput.parse({
      name,
      siteTypeId: await idOf('siteTypes', type ?? ''),
      siteSubTypeId: subType ? await idOf('siteSubTypes', subType) : null,
      geometry,
      xref: `SP-${101 + made++}`,
      ...more,
    });
    return (await createSite(write, input)).id;
  }
  const flagged = async (names: string[]) => {
    const flagIds = [];
    for (const name of names) flagIds.push(await idOf('siteFlags', name));
    return { flagIds };
  };
  const described = async (habitat: string, landUse: string, waterOrigin: string) => ({
    habitatId: await idOf('siteProperties', habitat),
    landUseId: await idOf('siteProperties', landUse),
    waterOriginId: await idOf('siteProperties', waterOrigin),
    nextDueOn: day(Math.round(random.between(-12, 4))),
  });
  const beside = (path: Spot[], from: number, to: number, metres: number) =>
    asLine(
      [from, to].map((share) =>
        shifted(between(at(path, 0), at(path, 1), share), [metres, metres]),
      ),
    );

  for (const [index, { name, path }] of land.roads.entries()) {
    for (let part = 0; part < DITCHES_A_ROAD; part++) {
      const start = 0.1 + part * 0.28;
      await add(`${name} ditch ${part + 1}`, ['Ditch'], beside(path, start, start + 0.14, 14), {
        ...(await described('Floodwater', 'Right of way', 'Rain')),
        ...(await flagged(['Traffic'])),
      });
    }
    if (index % 3 === 1)
      await add(`${name} power line`, ['Power line'], beside(path, 0.08, 0.92, -60), {
        heightFeet: 90,
      });
  }
  for (const [index, { name, centre, radius }] of TOWNS.entries()) {
    const edge = (angle: number) => asPoint(shifted(centre, [radius, 0], angle + index));
    await add(`${name} water tower`, ['Obstructions', 'Tower'], edge(1), { heightFeet: 150 });
    await add(`${name} radio mast`, ['Obstructions', 'Tower'], edge(3), {
      heightFeet: 320 + 40 * index,
      comments: 'Guy wires reach 250 ft from the base.',
    });
    await add(`${name} bee yard`, ['Alert', 'Beehive'], edge(5), await flagged(['Call first']));
  }
  const ponds = [];
  const stride = Math.floor(land.tracts.length / WATCHED_PONDS);
  for (let index = 0; index < WATCHED_PONDS; index++) {
    const { name, rings, siteType } = at(land.tracts, index * stride);
    const [isWild, isPump, flags] = [
      siteType !== 'Agricultural',
      index % 8 === 0,
      at(FLAGS, index % FLAGS.length),
    ];
    const spot = asPoint(somewhereAlong(random, at(rings, 0)));
    const subType = isPump ? 'Pump' : 'Pond';
    ponds.push(
      await add(`${name} ${isPump ? 'pump' : 'stock pond'}`, ['Standing water', subType], spot, {
        ...(await described(
          'Permanent water',
          isWild ? 'Park or preserve' : 'Agricultural',
          'Rain',
        )),
        ...(await flagged(flags)),
        ...(flags.includes('Locked gate') && {
          gateCode: String(1000 + 371 * index),
          accessNotes: 'Second gate past the cattle guard. Stay on the levee after rain.',
        }),
        ...(isPump && { waterId: await idOf('waters', at(land.rivers, 0).name) }),
        vectorSurvCode: String(4100 + index).padStart(6, '0'),
        acres: Math.round(random.between(1, 30)) / 10,
        priority: index % 3 ? 'normal' : 'high',
        technicianId: user('technician').id,
        billable: !isWild,
      }),
    );
  }
  return ponds;
}

/** The codes and due dates of the first township's many plain sites. */
export function plainSiteFacts({ day }: Stage): (index: number) => Partial<NewSite> {
  const days = Array.from({ length: 31 }, (_, ahead) => day(2 - ahead));
  return (index) => ({
    xref: `S-${index + 1}`,
    vectorSurvCode: index % 250 === 0 ? String(5000 + index / 250).padStart(6, '0') : null,
    nextDueOn: at(days, index % days.length),
  });
}
