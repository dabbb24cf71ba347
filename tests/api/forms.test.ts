import { expect } from 'vitest';
import { test } from '../support/district';
import { addBlock, addRoute, MARSH, named, remove } from '../support/records';

const FORM = `/forms/siteTypes/${MARSH}`;
const TIDAL = {
  key: 'tidal',
  label: 'Is it tidal?',
  displayType: 'select',
  choices: ['Yes', 'No'],
  mandatory: true,
};
const RANGE = {
  key: 'range',
  label: 'Range in feet',
  displayType: 'text',
  validators: ['decimal2'],
  mandatory: true,
  parentKey: 'tidal',
  parentAnswer: 'Yes',
};

const ask = async (client, questions, path = FORM) =>
  client.put(path, { version: (await client.get(path)).version, questions });
const faultsOf = (attempt) =>
  attempt.then(
    () => [],
    ({ errors }) => Object.keys(errors),
  );

test('the server asks for mandatory answers, and a child only after its answer', async ({
  admin,
}) => {
  await ask(admin, [TIDAL, RANGE]);
  const add = (answers) => addBlock(admin, { answers });
  expect(await faultsOf(add({}))).toEqual(['answers.tidal']);
  expect(await faultsOf(add({ tidal: 'Yes' }))).toEqual(['answers.range']);
  expect(await faultsOf(add({ tidal: 'No', made: 'up' }))).toEqual(['answers.made']);
  expect((await add({ tidal: 'No', range: '2' })).answers).toEqual({ tidal: 'No' });
  expect((await add({ tidal: 'Yes', range: ' -1.25 ' })).answers).toEqual({
    tidal: 'Yes',
    range: '-1.25',
  });
});

const CHOICES = { choices: ['A', 'B'] };

test.for([
  ['text', { validators: ['phone'] }, '2395550142', '(239) 555-0142', '555'],
  ['textbox', {}, 'one\ntwo', 'one\ntwo', 5],
  ['textarea', {}, '<b>', '<b>', 'x'.repeat(4001)],
  ['select', CHOICES, 'A', 'A', 'C'],
  ['selectbox', { optionSource: 'siteProperties' }, 'Tidal', 'Tidal', 'Marsh'],
  ['radiobutton', { optionSource: 'siteTypes' }, 'Marsh', 'Marsh', ['Marsh']],
  ['checkbox', {}, false, 'No', 'yes'],
  ['checkbox', CHOICES, ['B'], 'B', true],
  ['multiselectbox', CHOICES, ['A', 'B'], 'A, B', ['A', 'C']],
  ['date', {}, '2028-02-29', 'Feb 29, 2028', '2027-02-29'],
  ['calendar', {}, '2026-07-04', 'Jul 04, 2026', 'July 4'],
  ['datetime', {}, '2026-07-04T01:30:00Z', 'Jul 03, 2026, 09:30 PM', '2026-07-04 01:30'],
])(
  'a %s answer is checked, and read back as words',
  async ([displayType, more, good, text, bad], { admin }) => {
    const path = '/forms/requestTypes/1';
    await ask(admin, [{ key: 'a', label: 'Well?', displayType, ...more }], path);
    const check = (a) => admin.post(`${path}/check`, { answers: { a } });
    expect((await check(good)).answerTexts).toEqual([
      { question: 'Well?', text, isEarlier: false },
    ]);
    expect(await faultsOf(check(bad))).toEqual(['answers.a']);
  },
);

test('changing a question never spoils an earlier answer', async ({ admin }) => {
  await ask(admin, [TIDAL, RANGE]);
  const { id } = await addBlock(admin, { answers: { tidal: 'Yes', range: '2' } });
  /** Saves the block as it reads, as a form would, and gives its answers. */
  async function after(questions) {
    await ask(admin, questions);
    const { answerTexts } = await admin.put(`/blocks/${id}`, await admin.get(`/blocks/${id}`));
    return answerTexts
      .map(({ question, text, isEarlier }) => `${question} ${text}${isEarlier ? ' (earlier)' : ''}`)
      .sort();
  }
  const [tidal, range] = ['Is it tidal? Yes', 'Range in feet 2'];
  expect(
    await after([
      TIDAL,
      { ...RANGE, label: 'Range, ft', sameMeaning: true, validators: ['email'] },
    ]),
  ).toEqual([tidal, range]);
  expect(await after([TIDAL, { ...RANGE, label: 'Range in metres', mandatory: false }])).toEqual([
    tidal,
    `${range} (earlier)`,
  ]);
  expect(await after([{ ...TIDAL, choices: ['Daily', 'Never'] }])).toEqual([
    tidal,
    `${range} (earlier)`,
  ]);
  expect(await after([])).toEqual([`${tidal} (earlier)`, `${range} (earlier)`]);
});

test('an answer is kept when an edit to the form hides its question', async ({ admin }) => {
  const depth = { key: 'depth', label: 'Depth', displayType: 'text' };
  await ask(admin, [TIDAL, depth]);
  const { id } = await addBlock(admin, { answers: { tidal: 'No', depth: '3' } });
  await ask(admin, [TIDAL, { ...depth, parentKey: 'tidal', parentAnswer: 'Yes' }]);
  const saved = await admin.put(`/blocks/${id}`, await admin.get(`/blocks/${id}`));
  expect(saved.answerTexts).toContainEqual({ question: 'Depth', text: '3', isEarlier: true });
});

test('answers and child questions follow an option that is corrected or renamed', async ({
  admin,
}) => {
  const use = { key: 'use', label: 'Use', displayType: 'select', optionSource: 'siteProperties' };
  const crop = {
    key: 'crop',
    label: 'Crop',
    displayType: 'text',
    parentKey: 'use',
    parentAnswer: 'Agricultural',
  };
  await ask(admin, [
    { ...TIDAL, choices: ['Yse', 'No'] },
    { ...RANGE, parentAnswer: 'Yse' },
    use,
    crop,
  ]);
  const { id } = await addBlock(admin, {
    answers: { tidal: 'Yse', range: '2', use: 'Agricultural', crop: 'Rice' },
  });
  await ask(admin, [{ ...TIDAL, sameMeaning: true }, RANGE, use, crop]);
  const property = await named(admin, '/site-properties', 'Agricultural');
  await expect(remove(admin, '/site-properties', property)).rejects.toThrow(
    'leads to the question “Crop”',
  );
  await admin.put(`/site-properties/${property.id}`, { ...property, name: 'Farmland' });
  const { answers, answerTexts } = await admin.put(
    `/blocks/${id}`,
    await admin.get(`/blocks/${id}`),
  );
  expect(answers).toEqual({ tidal: 'Yes', range: '2', use: 'Farmland', crop: 'Rice' });
  expect(answerTexts.filter(({ isEarlier }) => isEarlier)).toEqual([]);
});

test('sub types, routes and master lists ask their own questions', async ({ admin }) => {
  const question = (key) => [{ key, label: key, displayType: 'text', mandatory: true }];
  await ask(admin, question('salinity'), '/forms/siteSubTypes/9');
  await ask(admin, question('surface'), '/forms/siteTypes/12');
  await ask(admin, question('supplier'), '/forms/masterLists/lureTypes');
  expect(await faultsOf(addBlock(admin, { siteSubTypeId: 9 }))).toEqual(['answers.salinity']);
  expect(await faultsOf(addRoute(admin))).toEqual(['answers.surface']);
  expect(await faultsOf(admin.post('/lure-types', { name: 'Yeast' }))).toEqual([
    'answers.supplier',
  ]);
  expect(
    (await admin.post('/lure-types', { name: 'Yeast', answers: { supplier: 'Baker' } })).answers,
  ).toEqual({ supplier: 'Baker' });
  expect(String(await admin.get('/lure-types/csv?columns=name,answerSummary'))).toContain(
    'Yeast,supplier: Baker',
  );
});

test('a form that could not be answered is refused, and so is a stale one', async ({ admin }) => {
  for (const questions of [
    [{ ...TIDAL, choices: [] }],
    [RANGE, TIDAL],
    [TIDAL, { ...RANGE, parentAnswer: 'Maybe' }],
    [TIDAL, TIDAL],
    [{ key: 'a', label: 'Go', displayType: 'button', link: 'javascript:alert(1)' }],
  ])
    await expect(ask(admin, questions)).rejects.toMatchObject({ status: 400 });
  await ask(admin, [TIDAL]);
  await expect(admin.put(FORM, { version: 0, questions: [] })).rejects.toMatchObject({
    status: 409,
  });
});
