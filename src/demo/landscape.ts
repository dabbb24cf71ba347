import { at } from '../domain/arrays';
import { gapToPath } from '../domain/geometry/measure';
import { FARM_NAMES, WILD_NAMES } from './names';
import type { Random } from './random';
import { blob, field, gap, meander, shifted, somewhereAlong, type Spot } from './shapes';
import { TOWNS } from './towns';

export const [HALF_WIDTH, HALF_HEIGHT] = [10_000, 7000];

interface Tract {
  name: string;
  siteType: string;
  siteSubType: string;
  centre: Spot;
  radius: number;
  rings: Spot[][];
}

/** Four zones side by side, each split into a north and a south sub-zone. */
function layOutZones() {
  const edges = [-HALF_WIDTH, -4200, 0, 3800, HALF_WIDTH];
  const jog = (index: number) => (index % 4 === 0 ? 0 : at([0, -900, 1500, 700], index));
  const side = (index: number, half: -1 | 1): Spot[] => {
    const x = at(edges, index);
    return [
      [x, 0],
      [x, half * 2600],
      [x + half * jog(index), half * 2600],
      [x + half * jog(index), half * HALF_HEIGHT],
    ];
  };
  return ['Ibis', 'Prairie', 'Sabal', 'Tamsen'].map((name, i) => {
    const half = (sign: -1 | 1) => [...side(i, sign).reverse(), ...side(i + 1, sign)];
    return {
      name: `${name} Zone`,
      outline: [
        ...side(i, 1).reverse(),
        ...side(i, -1).slice(1),
        ...side(i + 1, -1).reverse(),
        ...side(i + 1, 1).slice(1),
      ],
      subZones: [
        { name: `${name} North`, outline: half(1) },
        { name: `${name} South`, outline: half(-1) },
      ],
    };
  });
}

function layOutLines(random: Random) {
  const town = (index: number) => at(TOWNS, index).centre;
  const rivers = [
    {
      name: 'Limpkin River',
      path: meander(
        random,
        [
          [-11_000, 5200],
          [-7000, 3600],
          [-4200, 5000],
          [-500, 3600],
          [2600, 2400],
          [3600, -600],
          [7500, -900],
          [11_000, -2400],
        ],
        420,
      ),
    },
    {
      name: 'Otter Slough',
      path: meander(
        random,
        [
          [-7000, 3900],
          [-5600, 600],
          [-3800, -2600],
          [-900, -4200],
          [1500, -8000],
        ],
        380,
      ),
    },
  ];
  const highways = [
    {
      name: 'Prairie Highway',
      path: meander(
        random,
        [[-11_000, -4700], town(1), [-3500, 300], town(0), [2600, 300], town(2), [11_000, 5600]],
        0,
      ),
    },
    {
      name: 'Crossing Road',
      path: meander(
        random,
        [[-600, 8000], [-600, 2500], town(0), [-600, -2300], town(3), [11_000, -5200]],
        0,
      ),
    },
  ];
  const roads = [-8400, -2800, 2000, 8600].map((x, i) => ({
    name: `${at(FARM_NAMES, i * 3)} Grade`,
    path: [
      [x, -8000],
      [x, 8000],
    ] as Spot[],
  }));
  roads.push(
    ...[-5900, 6100].map((y, i) => ({
      name: `${at(FARM_NAMES, i + 13)} Road`,
      path: [
        [-11_000, y],
        [11_000, y],
      ] as Spot[],
    })),
  );
  return { rivers, highways, roads };
}

const KINDS = [
  {
    count: 52,
    near: 'rivers',
    names: WILD_NAMES,
    noun: 'Marsh',
    siteType: 'Marsh',
    siteSubType: 'Freshwater marsh',
  },
  {
    count: 20,
    near: 'rivers',
    names: WILD_NAMES,
    noun: 'Strand',
    siteType: 'Woodland',
    siteSubType: 'Swamp',
  },
  {
    count: 58,
    near: 'roads',
    names: FARM_NAMES,
    noun: 'Pasture',
    siteType: 'Agricultural',
    siteSubType: 'Pasture',
  },
  {
    count: 46,
    near: 'roads',
    names: FARM_NAMES,
    noun: 'Grove',
    siteType: 'Agricultural',
    siteSubType: 'Grove',
  },
] as const;

/** Wetlands follow the water and farms the roads, each on ground that nothing else has taken. */
export function layOutLandscape(random: Random) {
  const lines = layOutLines(random);
  const lakes = [
    { name: 'Lake Tamsen', centre: [7300, 1300] as Spot, radius: 900 },
    { name: 'Kettle Lake', centre: [-2900, 2500] as Spot, radius: 520 },
  ];
  const refuge = { name: 'Wood Stork Refuge', centre: [-6900, 1500] as Spot, radius: 800 };
  const taken: { centre: Spot; radius: number }[] = [
    ...TOWNS,
    ...lakes,
    { ...refuge, radius: 450 },
  ];
  const paved = [...lines.roads, ...lines.highways];
  const tracts: Tract[] = [];
  for (const { count, near, names, noun, siteType, siteSubType } of KINDS) {
    for (let made = 0; made < count;) {
      const isWet = near === 'rivers';
      const radius = random.between(190, isWet ? 620 : 520);
      const centre = shifted(
        somewhereAlong(random, random.pick(isWet ? lines.rivers : paved).path),
        [random.between(0, 1300), 0],
        random.between(0, 7),
      );
      const fits =
        Math.abs(centre[0]) + radius < HALF_WIDTH &&
        Math.abs(centre[1]) + radius < HALF_HEIGHT &&
        taken.every((other) => gap(centre, other.centre) > (radius + other.radius) * 0.99) &&
        [...paved, ...(isWet ? [] : lines.rivers)].every(
          ({ path }) => gapToPath(centre, path) > radius * 0.8,
        );
      if (!fits) continue;
      const rings = [isWet ? blob(random, centre, radius) : field(random, centre, radius)];
      // A dry hammock in the middle of a large marsh.
      if (isWet && radius > 500) rings.push(blob(random, centre, 90, 12));
      const name = `${at(names, made % names.length)} ${noun} ${Math.floor(made++ / names.length) + 1}`;
      tracts.push({ name, siteType, siteSubType, centre, radius, rings });
      taken.push({ centre, radius });
    }
  }
  const outlined = <T extends { centre: Spot; radius: number }>(place: T) => ({
    ...place,
    outline: blob(random, place.centre, place.radius, 48),
  });
  return {
    ...lines,
    tracts,
    lakes: lakes.map(outlined),
    refuge: outlined(refuge),
    zones: layOutZones(),
  };
}

export type Landscape = ReturnType<typeof layOutLandscape>;
