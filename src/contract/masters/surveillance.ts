import {
  choice,
  CODE,
  colour,
  DESCRIPTION,
  flag,
  LISTED,
  type MasterList,
  NEEDED,
  number,
  ref,
  text,
  whole,
} from './declare';

const module = 'surveillanceLists';
const ACRONYM = text('Acronym', {
  ...NEEDED,
  validator: 'alphanumeric',
  help: 'As VectorSurv spells it.',
});

export const SURVEILLANCE_LISTS = {
  actionTypes: {
    title: 'Action types',
    noun: 'action type',
    about: 'The kinds of work that an activity is recorded under.',
    module,
    fields: {
      code: CODE,
      isFieldWork: flag('Field work', LISTED),
      isBillable: flag('Billable', LISTED),
    },
  },
  species: {
    title: 'Species',
    noun: 'species',
    about: 'Mosquitoes that are trapped, and birds that are tested.',
    module,
    nameLabel: 'Scientific name',
    parent: 'kind',
    unique: [['name'], ['shortName']],
    fields: {
      shortName: text('Short name', { ...NEEDED, help: 'Such as Cx pipiens.' }),
      commonName: text('Common name', LISTED),
      kind: choice(
        'Kind',
        { mosquito: 'Mosquito', bird: 'Bird', other: 'Other' },
        { ...NEEDED, fixedOnceUsed: true },
      ),
      actionThreshold: number('Action threshold', { unit: 'a trap-night' }),
      isVector: flag('Carries disease', LISTED),
      isInvasive: flag('Invasive'),
    },
  },
  lureTypes: {
    title: 'Lure types',
    noun: 'lure type',
    about: 'What a trap is baited with.',
    module,
    fields: {
      code: CODE,
      lastsDays: whole('Lasts', { ...LISTED, unit: 'days', most: 3650 }),
      description: DESCRIPTION,
    },
  },
  trapTypes: {
    title: 'Trap types',
    noun: 'trap type',
    about: 'The traps that the district sets.',
    module,
    unique: [['name'], ['acronym']],
    fields: {
      acronym: ACRONYM,
      lureTypeId: ref('Usual lure', 'lureTypes', LISTED),
      usualNights: whole('Usually out for', { ...LISTED, unit: 'nights', least: 1, most: 60 }),
      colour: colour('Colour', LISTED),
    },
  },
  trapConditions: {
    title: 'Trap conditions',
    noun: 'trap condition',
    about: 'The state in which a trap was found.',
    module,
    fields: {
      isMalfunction: flag('Malfunction', { ...LISTED, help: 'The catch is not a fair count.' }),
      description: DESCRIPTION,
    },
  },
  breedingLevels: {
    title: 'Breeding levels',
    noun: 'breeding level',
    about: 'Grades of breeding, by larvae a dip.',
    module,
    ranges: [['leastPerDip', 'mostPerDip']],
    fields: {
      leastPerDip: number('From', { ...NEEDED, unit: 'a dip' }),
      mostPerDip: number('To', { ...LISTED, unit: 'a dip' }),
      needsTreatment: flag('Calls for treatment', LISTED),
    },
  },
  pathogens: {
    title: 'Mosquito pathogens',
    noun: 'pathogen',
    about: 'What pools, sentinels and birds are tested for.',
    module,
    unique: [['name'], ['acronym']],
    fields: {
      acronym: ACRONYM,
      isReportable: flag('Reportable', LISTED),
      colour: colour('Colour', LISTED),
    },
  },
  positiveRadiuses: {
    title: 'Positive radiuses',
    noun: 'positive radius',
    about: 'How far the response to a positive result reaches.',
    module,
    fields: {
      miles: number('Radius', { ...NEEDED, unit: 'mi', least: 0.01, most: 50 }),
      description: DESCRIPTION,
    },
  },
  pathogenRadiuses: {
    title: 'Pathogen positive radiuses',
    noun: 'pathogen positive radius',
    about: 'Which radius applies to each pathogen and kind of sample.',
    module,
    nameOf: ({ pathogen, sampleType }) => `${pathogen}: ${sampleType}`,
    unique: [['pathogenId', 'sampleTypeId']],
    fields: {
      pathogenId: ref('Pathogen', 'pathogens', { required: true }),
      sampleTypeId: ref('Sample type', 'sampleTypes', { required: true }),
      positiveRadiusId: ref('Radius', 'positiveRadiuses', NEEDED),
      responseDays: whole('Respond within', { ...LISTED, unit: 'days', most: 3650 }),
    },
  },
  siteVisitTypes: {
    title: 'Site visit types',
    noun: 'site visit type',
    about: 'The outcomes that a site visit is recorded with.',
    module,
    fields: {
      reinspectionDays: whole('Reinspect after', { ...LISTED, unit: 'days', least: 1, most: 3650 }),
      isQuickEntry: flag('Offered as a quick entry', LISTED),
      meansFishPresent: flag('Means that fish are present', LISTED),
    },
  },
  issueTypes: {
    title: 'Issue types',
    noun: 'issue type',
    about: 'Problems that a technician can find at a site.',
    module,
    fields: {
      severity: choice('Severity', { low: 'Low', medium: 'Medium', high: 'High' }, NEEDED),
      needsFollowUp: flag('Needs a follow-up', LISTED),
      description: DESCRIPTION,
    },
  },
} satisfies Record<string, MasterList>;
