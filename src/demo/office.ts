import { formInput, type FormOwner } from '../contract/forms';
import { saveForm } from '../server/features/forms/operations';
import { FOUNDED_DAYS_AGO, type Stage } from './stage';
import { TOWNS } from './towns';

export async function addJurisdictions({ add, idOf, day, land }: Stage): Promise<void> {
  const stateId = await idOf('states', 'Florida');
  const countyId = await add('counties', { name: 'Sabal', stateId });
  for (const { name } of TOWNS) await add('cities', { name, stateId, countyId });
  const npdesPermitId = await add('npdesPermits', {
    name: 'Pesticide general permit',
    permitNumber: 'DEMO-G510',
    effectiveOn: day(700),
    expiresOn: day(-1125),
    thresholdAcres: 6400,
  });
  for (const { name } of land.rivers)
    await add('waters', { name, kind: 'canal', isWatersOfUs: true, npdesPermitId });
  await add('testingLabs', { name: 'District laboratory', isInHouse: true, turnaroundDays: 1 });
  await add('testingLabs', {
    name: 'Gulf Reference Laboratory',
    turnaroundDays: 4,
    phone: '2395550188',
  });
}

export async function addNotices({ add, idOf, day }: Stage): Promise<void> {
  await add(
    'announcements',
    {
      name: 'Levee Road is closed',
      message: 'Reach the east marshes from Tamsen until the culvert is mended.',
      startsOn: day(2),
      endsOn: day(-12),
    },
    2,
  );
  const notices = [
    [
      'Weather',
      'Heavy rain inland',
      'Three inches fell on the north pastures. Expect a hatch within the week.',
      1,
    ],
    [
      'Training',
      'Respirator fit tests',
      'Book a time with the office before the end of the month.',
      6,
    ],
  ] as const;
  for (const [type, name, message, daysAgo] of notices) {
    const notificationTypeId = await idOf('notificationTypes', type);
    await add(
      'notifications',
      { name, message, notificationTypeId, startsOn: day(daysAgo) },
      daysAgo,
    );
  }
}

export async function addQuestions({ as, idOf }: Stage): Promise<void> {
  const ask = async (
    source: Exclude<FormOwner['source'], 'masterLists'>,
    name: string,
    questions: object[],
  ) =>
    saveForm(
      as('administrator', FOUNDED_DAYS_AGO),
      { source, owner: String(await idOf(source, name)) },
      formInput.parse({ version: 0, questions }),
    );
  await ask('siteTypes', 'Agricultural', [
    {
      key: 'irrigation',
      label: 'How is it watered?',
      displayType: 'select',
      choices: ['Rain only', 'Flooded', 'Sprinklers'],
    },
    {
      key: 'floodDays',
      label: 'Days that the water stands',
      displayType: 'text',
      validators: ['numeric'],
      parentKey: 'irrigation',
      parentAnswer: 'Flooded',
    },
  ]);
  await ask('requestTypes', 'Biting mosquitoes', [
    {
      key: 'bitingTime',
      label: 'When do they bite?',
      displayType: 'checkbox',
      choices: ['Morning', 'Daytime', 'Dusk', 'Night'],
      spanishLabel: '¿Cuándo pican?',
      spanishChoices: ['Por la mañana', 'De día', 'Al anochecer', 'De noche'],
      mandatory: true,
    },
    {
      key: 'bitingPlace',
      label: 'Where?',
      displayType: 'radiobutton',
      choices: ['Indoors', 'Outdoors'],
      spanishLabel: '¿Dónde?',
      spanishChoices: ['Adentro', 'Afuera'],
    },
  ]);
  await ask('requestTypes', 'Standing water', [
    {
      key: 'waterKind',
      label: 'What holds the water?',
      displayType: 'select',
      choices: ['Ditch', 'Pond', 'Containers', 'Something else'],
      spanishLabel: '¿Dónde está el agua?',
      spanishChoices: ['Zanja', 'Estanque', 'Recipientes', 'Otra cosa'],
      mandatory: true,
    },
    {
      key: 'waterOther',
      label: 'Please describe it',
      spanishLabel: 'Por favor descríbalo',
      displayType: 'textbox',
      parentKey: 'waterKind',
      parentAnswer: 'Something else',
    },
  ]);
}
