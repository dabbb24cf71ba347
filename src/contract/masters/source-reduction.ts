import { CONTACT, date, LISTED, type MasterList, NEEDED, text, whole } from './declare';

export const SOURCE_REDUCTION_LISTS = {
  fishTanks: {
    title: 'Fish tanks',
    noun: 'fish tank',
    about: 'The tanks and ponds that Gambusia are taken from.',
    module: 'fleet',
    faults: ({ fishCounted, countedOn }) => ({
      countedOn:
        (fishCounted === null) !== (countedOn === null) &&
        'Please enter both the count and its day, or neither',
    }),
    fields: {
      location: text('Location', LISTED),
      gallons: whole('Capacity', { ...LISTED, unit: 'gal' }),
      fishCounted: whole('Fish counted', {
        ...LISTED,
        help: 'Fish that leave on or after the day of the count are taken from this.',
      }),
      countedOn: date('Counted on', { ...LISTED, isPast: true }),
    },
  },
  tireHaulers: {
    title: 'Tire haulers',
    noun: 'tire hauler',
    about: 'Those who are permitted to carry waste tires away.',
    module: 'fleet',
    fields: {
      permitNumber: text('Permit number', NEEDED),
      permitExpiresOn: date('Permit expires', LISTED),
      ...CONTACT,
    },
  },
} satisfies Record<string, MasterList>;
