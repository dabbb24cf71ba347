import {
  choice,
  CODE,
  colour,
  CONTACT,
  DESCRIPTION,
  flag,
  LISTED,
  type MasterList,
  NEEDED,
  number,
  PLACE,
  ref,
  text,
  whole,
} from './declare';

const module = 'laboratoryLists';

export const LABORATORY_LISTS = {
  sampleTypes: {
    title: 'Sample types',
    noun: 'sample type',
    about: 'What is sent to be identified or tested.',
    module,
    fields: {
      source: choice(
        'Source',
        {
          mosquito: 'Adult mosquitoes',
          larva: 'Larvae',
          sentinel: 'Sentinel flock',
          carcass: 'Dead bird',
        },
        NEEDED,
      ),
      mostPerSample: whole('Most in one sample', { ...LISTED, least: 1 }),
      handling: DESCRIPTION,
    },
  },
  testingMethods: {
    title: 'Testing methods',
    noun: 'testing method',
    about: 'Assays, ranked so that the most sensitive one decides a result.',
    module,
    fields: {
      code: CODE,
      sensitivityRank: whole('Sensitivity rank', {
        ...NEEDED,
        most: 100,
        help: 'Higher is more sensitive.',
      }),
      valueLabel: text('Its value is called', LISTED),
      isConfirmatory: flag('Confirmatory', LISTED),
    },
  },
  testingLabs: {
    title: 'Testing labs',
    noun: 'testing lab',
    about: 'The laboratories that run the tests.',
    module,
    fields: {
      ...PLACE,
      ...CONTACT,
      turnaroundDays: whole('Usual turnaround', { ...LISTED, unit: 'days', most: 3650 }),
      isInHouse: flag('In house', LISTED),
    },
  },
  ranges: {
    title: 'Ranges',
    noun: 'range',
    about: 'Bands that give a count or a test value its name and colour.',
    module,
    unique: [['name', 'measure', 'testingMethodId']],
    ranges: [['leastValue', 'mostValue']],
    fields: {
      measure: choice(
        'Applies to',
        {
          trapCount: 'Trap count',
          larvalCount: 'Larval count',
          landingRate: 'Landing rate',
          rain: 'Rain, in inches',
          testValue: 'Test value',
        },
        NEEDED,
      ),
      testingMethodId: ref('Testing method', 'testingMethods'),
      leastValue: number('From', NEEDED),
      mostValue: number('To', LISTED),
      colour: colour('Colour', LISTED),
    },
  },
} satisfies Record<string, MasterList>;
