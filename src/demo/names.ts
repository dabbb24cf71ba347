export const DISTRICT_NAME = 'Sabal Prairie Mosquito Control District';

export const PASSWORD = 'dipper-demo';

/** One account a role. These people are fictional. */
export const STAFF = [
  {
    username: 'planner',
    role: 'Planner',
    accessGroupId: 4,
    firstName: 'Imani',
    lastName: 'Okafor',
  },
  {
    username: 'supervisor',
    role: 'Supervisor',
    accessGroupId: 3,
    firstName: 'Walt',
    lastName: 'Brennan',
  },
  {
    username: 'technician',
    role: 'Technician',
    accessGroupId: 6,
    firstName: 'Mateo',
    lastName: 'Quiñones',
  },
  {
    username: 'dispatcher',
    role: 'Dispatcher',
    accessGroupId: 5,
    firstName: 'June',
    lastName: 'O’Dell',
  },
  { username: 'lab', role: 'Lab', accessGroupId: 7, firstName: 'Priya', lastName: 'Raman' },
  {
    username: 'administrator',
    role: 'Administrator',
    accessGroupId: 2,
    firstName: 'Colleen',
    lastName: 'Hart',
  },
  {
    username: 'admin',
    role: 'Super admin',
    accessGroupId: 1,
    firstName: 'Dev',
    lastName: 'Lindqvist',
  },
  {
    username: 'system',
    role: 'System user',
    accessGroupId: 12,
    firstName: 'System',
    lastName: 'User',
  },
] as const;
export type Username = (typeof STAFF)[number]['username'];

export const WILD_NAMES = [
  'Otter',
  'Limpkin',
  'Sawgrass',
  'Bittern',
  'Gator Hole',
  'Pickerel',
  'Heron',
  'Wood Stork',
  'Buttonbush',
  'Rail',
  'Cattail',
  'Snipe',
  'Anhinga',
  'Maidencane',
  'Spoonbill',
  'Bowfin',
  'Kite',
  'Willow',
  'Gallinule',
  'Panther',
];
export const FARM_NAMES = [
  'Alderman',
  'Bar Seven',
  'Carrow',
  'Double Oak',
  'Esperanza',
  'Flint',
  'Halfmoon',
  'Ibarra',
  'Kettle',
  'Lazy J',
  'Merritt',
  'Norwood',
  'Pell',
  'Rocking W',
  'Sutter',
  'Tillis',
  'Varn',
  'Whidbee',
  'Yarrow',
  'Zeller',
];
export const STREET_NAMES = [
  'Palmetto',
  'Live Oak',
  'Magnolia',
  'Depot',
  'Hibiscus',
  'Main',
  'Tangelo',
  'Church',
  'Jasmine',
  'Gumbo Limbo',
  'Market',
  'Poinciana',
  'Mill',
  'Seagrape',
  'Orchard',
  'Banyan',
  'Camphor',
];

export const ALERT_MESSAGES = {
  larvicide: [
    'Second and third instars at 15 a dip after heavy rain.',
    'Flooded since the weekend. Larvae in 8 of 10 dips.',
    'Psorophora hatch along the low edge; pupae expected in two days.',
    'Standing water is not draining. 20 a dip near the culvert.',
  ],
  adulticide: [
    'Landing rate of 12 a minute at dusk, and several calls.',
    'The nearest trap caught 340 Culex overnight.',
    'Eleven complaints this week, confirmed on inspection.',
  ],
};
