import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { DISPLAY_TYPE_LABELS } from '../../src/domain/forms/fields';
import { button, choose, mapOf, test } from './console';
import { inspect } from './inspect';

test('a material is added from the palette, with its rows, limits and label', async ({
  page,
  demo,
  files,
}) => {
  await demo.open('administrator', '/app/master');
  await expect(button(page, 'Find anything')).toBeVisible();
  await page.keyboard.press('Control+k');
  await page.getByLabel('What to find').fill('add material');
  await page.keyboard.press('Enter');
  await page.getByLabel('Trade name').fill('Larvex <b>');
  await choose(page, /Kind/, 'Larvicide');
  await choose(page, /Measured in/, 'Pound');
  await button(page, 'Add a row').click();
  await page.getByRole('textbox', { name: 'Lowest rate' }).fill('5');
  await page.getByRole('textbox', { name: 'Highest rate' }).fill('2');
  await button(page, 'Save').click();
  await expect(page.getByText('Please enter ingredient')).toBeVisible();
  await expect(page.getByText('This may not be less than “Lowest rate”')).toBeVisible();
  await page.getByRole('textbox', { name: 'Ingredient' }).fill('Testoprene');
  await page.getByLabel('Highest rate: none on the label').check();
  await page
    .getByRole('group', { name: 'Label', exact: true })
    .locator('input')
    .setInputFiles(files.path('label.pdf', '%PDF-1.4'));
  await expect(page.getByText('label.pdf')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByRole('table')).toContainText('Larvex <b>');

  await page.keyboard.press('Control+k');
  await page.getByLabel('What to find').fill('larvex');
  await expect(page.getByRole('option')).toHaveCount(1);
  await page.keyboard.press('Enter');
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'label.pdf' }).click();
  expect(readFileSync(await (await download).path(), 'utf8')).toBe('%PDF-1.4');
  const [saved] = (await (await demo.api('admin')).get('/materials?search=larvex')).items;
  expect(saved).toMatchObject({ lowRate: 5, highRate: 'none', mostWindMph: null });

  for (const [id, outcome] of [
    [saved.id, 'Deleted Larvex <b>'],
    [1, 'is used by'],
  ]) {
    await page.goto(`${demo.url}/app/master/materials/${id}`);
    await button(page, 'Delete').click();
    await button(page.getByRole('dialog'), 'Delete').click();
    await expect(page.getByText(outcome)).toBeVisible();
  }
});

test('a zone is drawn, and a warehouse is placed by its address', async ({ page, demo }) => {
  const api = await demo.api('admin');
  await demo.open('administrator', '/app/master/zones/new');
  await page.getByLabel('Name').fill('Far North');
  await (
    await mapOf(page)
  ).draw([
    [0, -100],
    [100, -100],
    [100, 0],
    [0, -100],
  ]);
  await button(page, 'Save').click();
  await expect(page.getByRole('table')).toContainText('Far North');

  await page.goto(`${demo.url}/app/master/warehouses/new`);
  await page.getByLabel('Name').fill('Annex');
  await page.getByLabel('Phone').fill('239.555.0199');
  await page.getByLabel('Code').pressSequentially('A<1');
  await page.getByRole('combobox', { name: 'Address' }).fill('jasmine');
  const [place] = await api.get('/addresses?search=jasmine');
  await page.getByRole('option', { name: place.address, exact: true }).click();
  await button(page, 'Save').click();
  await expect(page.getByRole('table')).toContainText('Annex');
  expect((await api.get('/warehouses?search=annex')).items[0]).toMatchObject({
    ...place,
    code: 'A1',
    phone: '(239) 555-0199',
  });
});

test("an administrator's questions are previewed, and then asked of a block", async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const [{ id, siteTypeId }] = (await api.get('/blocks?siteTypeIds=7')).items;
  await demo.open('administrator', `/app/master/questions/siteTypes-${siteTypeId}`);
  const preview = page.getByRole('region', { name: 'Preview' });
  await button(page, 'Add question').click();
  await page.keyboard.type('Is it tidal?');
  await choose(page, 'Shown as', 'Radio buttons');
  await page.getByRole('textbox', { name: 'Options' }).fill('Yes\nNo\n');
  await button(page, 'Add question').click();
  await page.keyboard.type('Range in feet');
  await choose(page, 'Accepts', 'Number, up to 2 decimals');
  await choose(page, 'Ask only when', 'Is it tidal?');
  await choose(page, /Is answered/, 'Yes');
  await page.getByLabel('Mandatory').check();
  await expect(preview.getByLabel('Range in feet')).toHaveCount(0);
  await preview.getByLabel('Yes').check();
  await expect(preview.getByLabel('Range in feet')).toBeVisible();
  await inspect(page, 'question-editor');
  await button(page, 'Save').click();
  await expect(page.getByText('Questions saved')).toBeVisible();

  await page.goto(`${demo.url}/app/site/editsite/${id}/1`);
  await page.getByRole('radio', { name: 'Yes' }).check();
  await button(page, 'Save').click();
  await expect(page.getByText('Please answer “Range in feet”')).toBeVisible();
  await page.getByLabel('Range in feet').pressSequentially('1.5x07');
  await button(page, 'Save').click();
  await expect(page.getByText('Block saved')).toBeVisible();
  expect((await api.get(`/blocks/${id}`)).answerTexts.map(({ text }) => text)).toEqual([
    'Yes',
    '1.50',
  ]);
});

test('request cards ask every display type, keep one type primary, and hint to the public', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  const link = 'https://birds.example/report';
  const questions = Object.keys(DISPLAY_TYPE_LABELS).map((displayType) => ({
    key: displayType,
    label: `A ${displayType}`,
    displayType,
    choices: ['One', 'Two'],
    link,
    mandatory: true,
  }));
  await api.put('/forms/requestTypes/5', { version: 0, questions });
  await api.put('/request-types/5', {
    ...(await api.get('/request-types/5')),
    hintLink: link,
    hintReplacesForm: true,
  });
  await demo.open('administrator', '/app/master/questions/requestTypes-5');
  const card = (name) => page.getByRole('group', { name, exact: true });
  const bird = card('Dead bird');
  await button(page, 'Try submitting').click();
  await expect(bird.getByText(/^Please answer/)).toHaveCount(questions.length - 1);
  await inspect(page, 'every-display-type');
  for (const type of ['text', 'textbox', 'textarea'])
    await bird.getByRole('textbox', { name: new RegExp(`^A ${type}\\b`) }).fill(type);
  for (const type of ['select', 'selectbox', 'multiselectbox']) {
    await choose(page, new RegExp(`^A ${type}\\b`), 'Two');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('listbox')).toHaveCount(0);
  }
  for (const role of ['radio', 'checkbox']) await bird.getByRole(role, { name: 'One' }).check();
  await bird.locator('[type=date]').fill('2030-07-04');
  await bird.locator('[type=datetime-local]').fill('2030-07-04T21:30');
  await card('A calendar').getByText('15', { exact: true }).click();
  await expect(page.getByRole('status').filter({ hasText: 'accepted' })).toContainText(
    'A datetime Jul 04, 2030, 09:30 PM',
  );

  await card('Mosquitofish').getByRole('checkbox').check();
  await expect(bird.getByLabel('Set as Primary')).toBeChecked();
  await bird.getByRole('checkbox', { name: 'Dead bird' }).uncheck();
  await expect(card('Mosquitofish').getByLabel('Set as Primary')).toBeChecked();
  await page.getByText('Public', { exact: true }).click();
  await bird.getByRole('checkbox', { name: 'Dead bird' }).check();
  await expect(bird.getByRole('link')).toHaveAttribute('href', link);
  await expect(bird.getByRole('textbox').or(page.getByLabel('Set as Primary'))).toHaveCount(0);
});

test('a date or a number that cannot be read is refused, and never saved as another', async ({
  page,
  demo,
}) => {
  const api = await demo.api('admin');
  await demo.open('administrator', '/app/user/edituser/3');
  await page.getByLabel('Licence expires').pressSequentially('0431');
  await button(page, 'Save').click();
  await expect(
    page.getByRole('alert').filter({ hasText: 'Licence expires: Please complete it' }),
  ).toBeVisible();
  expect((await api.get('/users/3')).version).toBe(1);
  await button(page, 'Discard changes').click();

  await page.goto(`${demo.url}/app/master/materials/3`);
  await page.getByRole('textbox', { name: 'Highest rate' }).fill('1/2');
  await button(page, 'Save').click();
  await expect(
    page.getByRole('alert').filter({ hasText: 'Highest rate: Please enter a number' }),
  ).toBeVisible();
  expect((await api.get('/materials/3')).highRate).toBe(1.2);
});
