import { strFromU8, unzipSync } from 'fflate';
import { describe, expect } from 'vitest';
import { covers } from '../../src/domain/geometry/rings';
import { keepHouse } from '../../src/server/flows/housekeeping';
import { textOfPdf } from '../support/pdf';
import { png, SECRET } from '../support/pictures';
import { addExclusions, addPlan, approvedBlock, configure, movePlan } from '../support/records';
import { close, outbox, quickSolution, step, takeCall, test, TYPES } from '../support/requests';
import { feature, ring, spot, square } from '../support/shapes';
import { openMailServer } from '../support/smtp';
import { openLab } from '../support/surveillance';

const segment = (marker, ...parts) => {
  const data = Buffer.concat(
    parts.map((part) => Buffer.from(part, part === SECRET ? 'utf8' : 'hex')),
  );
  return Buffer.concat([Buffer.from([0xff, marker, 0, data.length + 2]), data]);
};
/** One grey pixel. */
const PIXEL = Buffer.concat([
  segment(0xdb, '00', '01'.repeat(64)),
  segment(0xc0, '080001000101011100'),
  segment(0xc4, '0001', '00'.repeat(16)),
  segment(0xc4, '1001', '00'.repeat(16)),
  segment(0xda, '010100003f00'),
  Buffer.from('3fffd9', 'hex'),
]);
/** On its side, by a little-endian Exif, and with a trailer as phones add. */
const jpeg = (shade = '') =>
  Buffer.concat([
    Buffer.from('ffd8', 'hex'),
    segment(
      0xe1,
      '457869660000',
      '49492a0008000000',
      '0100',
      '120103000100000006000000',
      '00000000',
      SECRET,
    ),
    segment(0xed, SECRET),
    segment(0xfe, SECRET),
    ...(shade ? [segment(0xdb, '01', shade.repeat(64))] : []),
    PIXEL,
    Buffer.from(SECRET),
  ]);

describe('a submission', () => {
  test('gets a number, a mail and a link that follows it to the end', async ({
    admin,
    dispatcher,
    submit,
  }) => {
    const sent = await submit({ description: 'Buy cheap pills' });
    const [mail] = await outbox(admin);
    expect(mail.subject).toBe('Service request 1: we have received it');
    expect(mail.text).toMatch(new RegExp(`/public/servicerequest/status#${sent.token}\n`));
    expect(mail.text).not.toMatch(/pills|Ada/);
    expect(sent.token).toMatch(/^[\w-]{24}$/);
    expect((await sent.progress()).step).toBe('received');
    await step(dispatcher, sent, 'convert');
    await dispatcher.put('/service-requests/1', {
      version: 2,
      appointmentAt: '2026-07-02T15:00:00Z',
    });
    expect((await outbox(admin)).at(-1).text).toMatch(/Jul 02, 2026, 11:00\sAM/);
    await close(dispatcher, sent, { message: 'Sleep well.' });
    expect(await sent.progress()).toMatchObject({
      step: 'finished',
      outcome: { en: 'We found mosquitoes and treated them' },
      replies: [{ text: 'Sleep well.' }],
    });
  });

  test('needs a fresh bot solution', async ({ district, submit }) => {
    const botSolution = await quickSolution(district);
    await submit({ botSolution });
    await expect(submit({ botSolution })).rejects.toThrow('That bot check was already used');
    await expect(submit({ botSolution: 'guess' })).rejects.toThrow('The bot check failed');
    await expect(district.anonymous.get('/public/service-requests/guess')).rejects.toThrow(
      'No request has this link',
    );
  });

  test('is limited by network address, which a proxy can tell', async ({
    district,
    admin,
    submit,
  }) => {
    const from = (address) => submit({}, { 'x-forwarded-for': address });
    await configure(admin, { PUBLIC_REQUESTS_AN_HOUR: 1 });
    await from('192.0.2.1');
    await expect(from('192.0.2.2')).rejects.toThrow('429 Too many requests');
    await configure(admin, { BEHIND_PROXY: true });
    await from('192.0.2.2');
    await expect(from('192.0.2.9, 192.0.2.2')).rejects.toThrow('429');
    district.wait(61);
    await from('192.0.2.2');
    await configure(admin, { PUBLIC_REQUESTS: false });
    await expect(from('192.0.2.3')).rejects.toThrow('not taking requests online');
  });

  test("takes only public types, their questions and none of the office's fields", async ({
    district,
    admin,
    submit,
  }) => {
    const bird = await admin.get(`/request-types/${TYPES.bird}`);
    await admin.put(`/request-types/${TYPES.bird}`, {
      ...bird,
      hintReplacesForm: true,
      hintLink: 'https://birds.example',
    });
    const own = await admin.post('/request-types', { name: 'Internal', dueWorkingDays: 1 });
    for (const id of [TYPES.bird, own.id])
      await expect(submit({ typeIds: [id] })).rejects.toThrow('types that are offered');
    const question = {
      key: 'when',
      label: 'When?',
      spanishLabel: '¿Cuándo?',
      displayType: 'text',
      mandatory: true,
    };
    await admin.put('/forms/requestTypes/1', { version: 0, questions: [question] });
    const { cards } = await district.anonymous.get('/public/district');
    expect([cards.length, cards[0].questions[0].spanishLabel]).toEqual([6, '¿Cuándo?']);
    await expect(submit()).rejects.toThrow('Please answer “When?”');
    const fields = {
      answers: { when: 'Dusk' },
      assigneeId: 1,
      priority: 'high',
      intakeKey: 'k'.repeat(20),
    };
    expect([(await submit(fields)).id, (await submit(fields)).id]).toEqual([1, 1]);
    expect(await admin.get('/service-requests/1')).toMatchObject({
      answerTexts: [{ text: 'Dusk' }],
      assigneeId: null,
      priority: 'normal',
    });
  });

  test('is taken when its address cannot be placed, and its address is not offered to others', async ({
    district,
    dispatcher,
    submit,
  }) => {
    await submit({ address: 'Behind the old mill', latitude: null, longitude: null });
    expect(await dispatcher.get('/service-requests/1')).toMatchObject({
      latitude: null,
      zone: null,
    });
    await takeCall(dispatcher);
    expect(await dispatcher.get('/addresses?search=12+mill')).toHaveLength(1);
    for (const search of ['12+mill', 'mill'])
      expect(await district.anonymous.get(`/public/addresses?search=${search}`)).toEqual([]);
  });
});

test('photos lose their metadata, and what is no photo is refused', async ({
  district,
  submit,
}) => {
  const sent = await submit();
  const send = (bytes) => district.anonymous.post(`${sent.path}/photos`, bytes);
  await expect(send(Buffer.from('<svg onload="alert(1)"/>'))).rejects.toThrow(
    '422 This file is not a JPEG or PNG',
  );
  await expect(send(png().subarray(0, 70))).rejects.toThrow('damaged');
  await expect(send(Buffer.alloc(8 * 2 ** 20 + 1))).rejects.toThrow(
    '413 This is larger than the limit of 8 MB',
  );
  for (const bytes of [png(), jpeg(), jpeg()]) await send(bytes);
  district.wait(25 * 60);
  await keepHouse(district.services);
  const reader = await district.as('dispatcher');
  const { photoIds } = await reader.get('/service-requests/1');
  const [first, second] = await Promise.all(
    photoIds.map((id) => reader.get(`/service-requests/1/photos/${id}`)),
  );
  expect(photoIds).toHaveLength(2);
  expect(first.toString('latin1').match(/[A-Za-z]{4}/g)).toEqual(['IHDR', 'IDAT', 'IEND']);
  const upright = 'ffd8ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  expect(second.toString('hex')).toBe(upright + PIXEL.toString('hex'));
  expect(String(await reader.get('/service-requests/1/reports/request'))).toMatch(/^%PDF/);
  for (const shade of ['02', '03', '04']) await send(jpeg(shade));
  await expect(send(jpeg('05'))).rejects.toThrow('A request can have 5 photos');
  await submit();
  await expect(reader.get(`/service-requests/2/photos/${photoIds[0]}`)).rejects.toThrow('404');
});

test("a resident's markup, formula and line break stay plain text", async ({ admin, submit }) => {
  const box = await openMailServer();
  await configure(admin, box.settings);
  const [address, callerName] = ['<b>1 Elm</b>\r\nBcc: spy@evil.example', '=SUM(A1:A9)'];
  await expect(submit({ callerEmail: 'a@b.example\r\nBcc: spy@evil.example' })).rejects.toThrow(
    'valid e-mail',
  );
  await submit({
    address,
    callerName,
    description: '@cmd\n<img src=x>',
    callerEmail: '',
    typeIds: [TYPES.exposure],
  });
  await expect.poll(() => box.received.length, { timeout: 20_000 }).toBe(3);
  await box.close();
  for (const { to, subject } of box.received) {
    expect(to).toMatch(/^\w+@district\.example$/);
    expect(subject).toBe('Urgent: SR 1, <b>1 Elm</b> Bcc: spy@evil.example');
  }
  const file = (format) =>
    admin.get(`/service-requests/${format}?ids=1&columns=callerName,description`);
  expect(String(await file('csv'))).toBe(
    `\ufeffCaller,Description\r\n'=SUM(A1:A9),"'@cmd\n<img src=x>"\r\n`,
  );
  const workbook = Object.values(unzipSync(await file('xlsx')))
    .map((part) => strFromU8(part))
    .join('');
  expect(workbook).toContain('&lt;img src=x&gt;');
  expect(workbook).toContain(callerName);
  expect(workbook).not.toContain('<f>');
  for (const pdf of [await file('pdf'), await admin.get('/service-requests/1/reports/request')])
    expect(textOfPdf(pdf)).toMatch(/=SUM\(A1:A9\)[^]*@cmd\n.*<img src=x>/);
});

test('the public map shows public plans whole, with no hole where a hive is', async ({
  district,
  admin,
  planner,
  supervisor,
}) => {
  const geometry = { type: 'Polygon', coordinates: [ring(10, 10), ring(17, 17, 1)] };
  const block = await approvedBlock({ planner, supervisor }, { geometry });
  await addExclusions(planner, [feature(square(12, 12, 1))]);
  const scheduledAt = '2026-07-01T13:00:00Z';
  const plan = (fields) => addPlan(planner, [block], { scheduledAt, isPublic: true, ...fields });
  const shown = await movePlan(planner, await plan({ name: 'Round the Brook farm' }), 'scheduled', {
    scheduledAt,
  });
  await movePlan(planner, await plan({ name: 'Private', isPublic: false }), 'scheduled', {
    scheduledAt,
  });
  await plan({ name: 'Draft' });
  const read = () => district.anonymous.get('/public/treatments');
  const [only, ...others] = await read();
  expect([only.state, only.zones, others]).toEqual(['planned', ['East'], []]);
  expect(JSON.stringify(only)).not.toContain('Brook');
  for (const place of [spot(12.5, 12.5), spot(17.5, 17.5)])
    expect(covers(only.geometry.coordinates, place)).toBe(true);
  await movePlan(planner, shown, 'completed');
  await configure(admin, { PUBLIC_MAP: false });
  expect(await read()).toEqual([]);
  await configure(admin, { PUBLIC_MAP: true, PUBLIC_MAP_DAYS: 2 });
  expect(await read()).toMatchObject([{ state: 'done' }]);
  district.wait(3 * 24 * 60);
  expect(await read()).toEqual([]);
});

test('positive results are public only as counts by zone', async ({ district, admin }) => {
  const { lab, setTests } = await openLab(district);
  const [longitude, latitude] = spot(30, 30);
  const report = { collectedOn: '2026-06-30', longitude, latitude, address: '4 Elm St' };
  for (const result of ['positive', 'positive', 'negative'])
    await setTests((await lab.post('/dead-birds', report)).id, { result });
  const read = () => district.anonymous.get('/public/positives');
  expect(await read()).toEqual([
    {
      zone: 'East',
      pathogen: 'West Nile virus',
      source: 'carcass',
      count: 2,
      testedOn: expect.any(String),
    },
  ]);
  await configure(admin, { PUBLIC_POSITIVES: false });
  expect(await read()).toEqual([]);
});
