import { expect } from 'vitest';
import { SETTINGS } from '../../src/contract/settings';
import { METHOD_LABELS } from '../../src/domain/rules/plans';
import { test } from '../support/district';
import {
  addBlock,
  addExclusions,
  addPlan,
  addRequest,
  approvedBlock,
  configure,
  decide,
} from '../support/records';
import { feature, point } from '../support/shapes';
import { PNG } from '../support/stand-in';

/** The settings of mail, lists, zones, sign-in and addresses are tested with those features. */

test('every setting has help, and a default that it would accept', () => {
  for (const [name, { help, schema, initial }] of SETTINGS)
    expect([help.length > 10, schema.parse(initial)], name).toEqual([true, initial]);
});

test('a wrong value is refused at its setting, and nothing is saved', async ({ admin }) => {
  for (const wrong of [
    { REC_LIMIT: 0 },
    { TIME_ZONE: 'Mars/Olympus' },
    { ROUTES: 'yes' },
    { MAIL_FROM: 'office' },
  ])
    await expect(configure(admin, { DISTRICT_NAME: 'Changed', ...wrong })).rejects.toMatchObject({
      errors: { [Object.keys(wrong)[0]]: expect.any(String) },
    });
  await expect(configure(admin, { DASHBOARD_URL: 'https://a.example' })).rejects.toMatchObject({
    status: 400,
  });
  expect(await admin.get('/settings')).toMatchObject({
    DISTRICT_NAME: 'Test District',
    version: 1,
  });
});

test('the titles and the logo are public, and a damaged logo is refused', async ({
  district: { anonymous },
  admin,
}) => {
  await configure(admin, { DISTRICT_NAME: 'Lee', DISTRICT_SUBTITLE: 'Since 1958' });
  const damaged = Buffer.from(PNG).fill(0, 42, 48);
  for (const wrong of [damaged, PNG.subarray(0, 50), Buffer.from('<svg/>')])
    await expect(admin.put('/logo', wrong)).rejects.toThrow('whole PNG or JPEG');
  await admin.put('/logo', PNG);
  expect(await anonymous.get('/setup')).toMatchObject({
    districtName: 'Lee',
    subtitle: 'Since 1958',
    logo: expect.any(String),
  });
  expect(await anonymous.get('/logo')).toEqual(PNG);
  expect(String(await admin.get('/states/pdf'))).toContain('/Subtype /Image');
  await admin.delete('/logo');
  expect(String(await admin.get('/states/pdf'))).not.toContain('/Subtype /Image');
});

test('TIME_ZONE decides the date, and LOCALE how it is written', async ({ admin }) => {
  await admin.put('/forms/requestTypes/1', {
    version: 0,
    questions: [{ key: 'a', label: 'When?', displayType: 'datetime' }],
  });
  await configure(admin, { TIME_ZONE: 'Pacific/Guam', LOCALE: 'en-GB' });
  expect((await admin.get('/inbox')).today).toBe('2026-07-02');
  const { answerTexts } = await admin.post('/forms/requestTypes/1/check', {
    answers: { a: '2026-07-04T09:00:00Z' },
  });
  expect(answerTexts[0].text).toBe('04 Jul 2026, 19:00');
});

test("CUSTOM_LABELS puts exports in the district's words, and leaves its data alone", async ({
  admin,
}) => {
  await addBlock(admin, { name: 'Block zone' });
  const read = async () => {
    const files = await Promise.all(
      ['/blocks/csv?columns=name,zone,subZone', '/routes/csv', '/site-types/csv'].map((path) =>
        admin.send('GET', path),
      ),
    );
    return [
      String(files[0].body),
      ...files.map(({ headers }) =>
        decodeURIComponent(/''(.*)%20\d/.exec(headers.get('content-disposition'))[1]),
      ),
    ];
  };
  await configure(admin, {
    LABEL_BLOCK: 'Polygon',
    LABEL_ZONE: 'Area',
    LABEL_SUB_ZONE: 'Section',
    LABEL_ROUTE: 'Pass/Passes',
    LABEL_SITE: 'Source',
  });
  expect(await read()).toEqual([
    expect.stringContaining('Name,Zone,Sub zone'),
    'Blocks',
    'Routes',
    'Site types',
  ]);
  await configure(admin, { CUSTOM_LABELS: true });
  expect(await read()).toEqual([
    '\ufeffName,Area,Section\r\nBlock zone,East,East Creek\r\n',
    'Polygons',
    'Passes',
    'Source types',
  ]);
});

test("HIERARCHICAL_SITE_WORKFLOW sends approvals to the requester's manager", async ({
  district,
  admin,
  planner,
  supervisor,
}) => {
  const administrator = await district.as('administrator');
  await admin.put('/users/3', { ...(await admin.get('/users/3')), managerId: 2 });
  const request = await addRequest(planner, await approvedBlock({ planner, supervisor }));
  const [block, unmanaged] = [
    await addBlock(planner),
    await addBlock(await district.as('planner2')),
  ];
  const waiting = () =>
    Promise.all(
      [administrator, supervisor].map(async (client) => (await client.get('/approvals')).total),
    );
  expect(await waiting()).toEqual([3, 3]);
  await configure(admin, { HIERARCHICAL_SITE_WORKFLOW: true });
  expect(await waiting()).toEqual([1, 3]);
  await expect(decide(administrator, '/blocks', [block])).rejects.toThrow(
    'for supervisor to decide',
  );
  await expect(decide(administrator, '/treatment-plan-requests', [request])).rejects.toThrow(
    'for supervisor to decide',
  );
  await decide(administrator, '/blocks', [unmanaged]);
  await decide(supervisor, '/blocks', [block]);
  expect(await waiting()).toEqual([0, 1]);
});

test("each method's least buffer shrinks the plans of that method alone", async ({
  admin,
  planner,
  supervisor,
}) => {
  const block = await approvedBlock({ planner, supervisor });
  await addExclusions(planner, [feature(point(15, 15))], { bufferFeet: 10 });
  const methods = Object.keys(METHOD_LABELS);
  const plans = [];
  for (const method of methods) plans.push(await addPlan(planner, [block], { method }));
  for (const [index, method] of methods.entries()) {
    await configure(admin, { [`MIN_BUFFER_FEET_${method.toUpperCase()}`]: 500 });
    const shrunk = await Promise.all(
      plans.map(
        async ({ id, acres }) => (await planner.get(`/treatment-plans/${id}`)).acres < acres - 10,
      ),
    );
    expect(shrunk).toEqual(methods.map((_, other) => other <= index));
  }
});

test('MODULES_UNDER_MAINTENANCE closes a module to all but those who maintain it', async ({
  district,
  admin,
  planner,
}) => {
  const system = await district.as('system');
  await configure(system, { MODULES_UNDER_MAINTENANCE: ['sites'] }, '/global-settings');
  const answers = await Promise.all(
    [planner, system, admin].map((client) => client.send('GET', '/blocks')),
  );
  expect(answers.map(({ status }) => status)).toEqual([503, 200, 200]);
  expect((await planner.send('GET', '/routes')).status).toBe(200);
});
