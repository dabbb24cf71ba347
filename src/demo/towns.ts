import { at } from '../domain/arrays';
import { STREET_NAMES } from './names';
import { shifted, type Spot } from './shapes';

const STREET_GAP = 150;
/** A neighbourhood is this many streets each way: one evening's truck route. */
const STREETS_A_SIDE = 4;
const QUARTERS = [
  'Southwest',
  'South',
  'Southeast',
  'Eastside',
  'Westside',
  'Old Town',
  'Heights',
  'Gardens',
  'Northwest',
  'North',
  'Northeast',
  'Acres',
];

const PLANS: { name: string; centre: Spot; across: number; up: number; angle: number }[] = [
  { name: 'Sabal City', centre: [-600, 300], across: 4, up: 3, angle: 0 },
  { name: 'Port Ibis', centre: [-7300, -3600], across: 3, up: 2, angle: 0.3 },
  { name: 'Tamsen', centre: [6600, 4100], across: 3, up: 2, angle: -0.18 },
  { name: 'Crane Crossing', centre: [5600, -4300], across: 2, up: 2, angle: 0.1 },
];

const range = (length: number) => Array.from({ length }, (_, index) => index);

function layOutTown({ name, centre, across, up, angle }: (typeof PLANS)[number]) {
  const [columns, rows] = [across * STREETS_A_SIDE, up * STREETS_A_SIDE];
  const corner = (x: number, y: number) =>
    shifted(centre, [(x - columns / 2) * STREET_GAP, (y - rows / 2) * STREET_GAP], angle);
  const rectangle = (x: number, y: number, w: number, h: number) => [
    corner(x, y),
    corner(x + w, y),
    corner(x + w, y + h),
    corner(x, y + h),
  ];
  const streets = [
    ...range(columns + 1).map((x) => ({
      name: `${at(STREET_NAMES, x)} Ave`,
      path: [corner(x, 0), corner(x, rows)],
    })),
    ...range(rows + 1).map((y) => ({
      name: `${at(STREET_NAMES, STREET_NAMES.length - 1 - y)} St`,
      path: [corner(0, y), corner(columns, y)],
    })),
  ];
  const neighbourhoods = range(across * up).map((index) => {
    const [column, row] = [index % across, Math.floor(index / across)];
    const [x, y] = [column * STREETS_A_SIDE, row * STREETS_A_SIDE];
    const route = range(STREETS_A_SIDE).flatMap((street) => {
      const ends = [corner(x, y + street), corner(x + STREETS_A_SIDE - 1, y + street)];
      return street % 2 ? ends.reverse() : ends;
    });
    return {
      name: `${name} ${at(QUARTERS, row * 4 + column)}`,
      outline: rectangle(x - 0.5, y - 0.5, STREETS_A_SIDE, STREETS_A_SIDE),
      route,
    };
  });
  return {
    name,
    centre,
    radius: (Math.hypot(columns, rows) * STREET_GAP) / 2 + 80,
    outline: rectangle(-0.6, -0.6, columns + 1.2, rows + 1.2),
    school: rectangle(2.1, 5.1, 0.8, 0.8),
    streets,
    neighbourhoods,
  };
}

export const TOWNS = PLANS.map(layOutTown);
