import {
  area,
  CODE,
  DESCRIPTION,
  LISTED,
  type MasterList,
  NEEDED,
  ref,
  text,
  whole,
  date,
  flag,
  choice,
} from './declare';

const module = 'siteLists';

export const GEOGRAPHY_LISTS = {
  zones: {
    title: 'Zones',
    noun: 'zone',
    about:
      'The areas that work is divided by. Each site takes its zone and sub zone from its position.',
    module: 'zones',
    parent: 'parentId',
    unique: [['name', 'parentId']],
    fields: {
      parentId: ref('Sub zone of', 'zones', { ...LISTED, help: 'Leave it empty for a zone.' }),
      segmentId: ref('Segment', 'segments', LISTED),
      technicianId: ref('Technician', 'users', LISTED),
      countyId: ref('County', 'counties', {
        help: 'For the use report, if the district works in more than one.',
      }),
      description: DESCRIPTION,
      geometry: area('Acres', NEEDED),
    },
  },
  segments: {
    title: 'Segments',
    noun: 'segment',
    about: 'Programmes or divisions of the district, each with its own zones.',
    module: 'zones',
    unique: [['name'], ['code']],
    fields: {
      code: { ...CODE, required: true },
      showsSiteDetails: flag('Shows site details', {
        ...LISTED,
        help: "Without it, the map gives only the name and hazards of this segment's sites.",
      }),
      description: DESCRIPTION,
    },
  },
  states: {
    title: 'States',
    noun: 'state',
    about: 'States and territories, for addresses and reports.',
    module,
    unique: [['name'], ['code']],
    fields: {
      code: { ...CODE, required: true },
      fipsCode: text('FIPS code', { ...LISTED, validator: 'numeric' }),
    },
  },
  counties: {
    title: 'Counties',
    noun: 'county',
    about: 'The counties that the district works in and reports to.',
    module,
    parent: 'stateId',
    unique: [['name', 'stateId']],
    fields: {
      stateId: ref('State', 'states', { ...NEEDED, fixedOnceUsed: true }),
      fipsCode: text('FIPS code', { ...LISTED, validator: 'numeric' }),
      reportEmail: text('E-mail for use reports', { ...LISTED, validator: 'email' }),
    },
  },
  cities: {
    title: 'Cities',
    noun: 'city',
    about: 'Cities and towns in the district.',
    module,
    unique: [['name', 'stateId']],
    faults: ({ zipCodes }) => ({
      zipCodes:
        !/^(\d{5}(-\d{4})?[,\s]*)*$/.test(zipCodes as string) &&
        'Please enter ZIP codes, with commas between',
    }),
    fields: {
      stateId: ref('State', 'states', NEEDED),
      countyId: ref('County', 'counties', { ...LISTED, within: 'stateId' }),
      zipCodes: text('ZIP codes', LISTED),
    },
  },
  populations: {
    title: 'Populations',
    noun: 'population',
    about: 'How densely the land around a site is settled.',
    module,
    ranges: [['leastDensity', 'mostDensity']],
    fields: {
      leastDensity: whole('From', { ...LISTED, unit: 'people/sq mi' }),
      mostDensity: whole('To', { ...LISTED, unit: 'people/sq mi' }),
      description: DESCRIPTION,
    },
  },
  npdesPermits: {
    title: 'NPDES permits',
    noun: 'NPDES permit',
    about: 'Permits to apply pesticides to or near waters of the United States.',
    module,
    ranges: [['effectiveOn', 'expiresOn']],
    fields: {
      permitNumber: text('Permit number', NEEDED),
      authority: text('Issued by', LISTED),
      effectiveOn: date('Effective'),
      expiresOn: date('Expires', LISTED),
      thresholdAcres: whole('Yearly treatment threshold', { unit: 'ac' }),
    },
  },
  waters: {
    title: 'Waters',
    noun: 'water',
    about: 'Named waters that treatments can reach.',
    module,
    fields: {
      kind: choice(
        'Kind',
        {
          river: 'River or creek',
          canal: 'Canal or ditch',
          lake: 'Lake or pond',
          wetland: 'Wetland',
          estuary: 'Estuary or bay',
        },
        NEEDED,
      ),
      isWatersOfUs: flag('Waters of the US', LISTED),
      npdesPermitId: ref('NPDES permit', 'npdesPermits', LISTED),
      hydrologicUnitCode: text('Hydrologic unit code', { validator: 'numeric' }),
    },
  },
} satisfies Record<string, MasterList>;
