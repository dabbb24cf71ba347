import { at } from '../domain/arrays';
import { FIRST_NAMES, LAST_NAMES } from './names';
import type { Random } from './random';

/** These people are fictional, as are their numbers. */
const AREA_CODES = [239, 321, 386, 305, 352, 407, 561, 727, 772, 813, 863, 941];

/** Whoever lives at a home: the same name goes with the same number, call after call. */
export function callerAt(home: number, random: Random) {
  const cycle = <T>(items: T[], turn: number) => at(items, Math.floor(turn) % items.length);
  const person = home % (100 * AREA_CODES.length);
  const [first, last] = [cycle(FIRST_NAMES, person), cycle(LAST_NAMES, person / 14)];
  const number = person % 100;
  return {
    isAnonymous: random.chance(0.04),
    callerName: `${first} ${last}`,
    callerPhone: `(${cycle(AREA_CODES, person / 100)}) 555-01${String(number).padStart(2, '0')}`,
    callerEmail: person % 5 < 3 ? `${last.toLowerCase()}${number}@mail.example` : '',
    language: /Cifuentes|Izquierdo/.test(last) ? ('es' as const) : ('en' as const),
    mayEnter: random.chance(0.7),
    hasDog: random.chance(0.15),
    accessNotes: random.chance(0.12) ? `Gate code #${7100 + number}` : '',
  };
}

const BITING = {
  type: 'Biting mosquitoes',
  says: [
    'We cannot sit outside after dusk.',
    'Small black ones with white legs, biting all day.',
    'Much worse since the rain last week.',
    'The children are bitten at the bus stop every morning.',
  ],
  ends: ['Treated', 'Treated', 'Source removed', 'Nothing found', 'Advice given'],
};
const WATER = {
  type: 'Standing water',
  says: ['The swale out front has not drained for two weeks.', 'Old tires behind the empty lot.'],
  ends: ['Treated', 'Source removed', 'Referred'],
};

export const COMPLAINTS = [
  BITING,
  BITING,
  BITING,
  WATER,
  WATER,
  {
    type: 'Neglected pool',
    says: ['The pool is green and the house looks empty.'],
    ends: ['Treated', 'Fish delivered', 'No access'],
  },
  {
    type: 'Mosquitofish',
    says: ['For a garden pond.', 'For two horse troughs.'],
    ends: ['Fish delivered'],
  },
];

export const EXPOSURE = {
  type: 'Spray exposure or dead bees',
  says: ['Many dead bees in front of both hives this morning.'],
  ends: [],
};

export const OFFICE_NOTES = [
  'Works nights, so ring after noon.',
  'Has called about the same neighbour before.',
  'Hard of hearing: knock loudly.',
];
