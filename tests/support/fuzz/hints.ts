import { TOTP } from 'otpauth';
import { clientOf } from '../client';
import { fixesAlong, logOf } from '../missions';
import { upload } from '../records';
import { quickSolution } from '../requests';
import { feature, geoJson, square } from '../shapes';
import { PNG } from '../stand-in';
import { openRecordFor, rowWhere } from './open-records';
import { nameOf } from './sender';

/** What no schema says: files, secrets, and records that must be in step with one another. */

const FILES = [
  [/mission-files/, logOf([fixesAlong([0, 200].map((east) => [east, 50]))])],
  [/result-files/, 'Sample,Pathogen,Result\n1,WNV,Negative'],
  [/overlays|drafts/, geoJson(feature(square(0, 0, 3), { name: 'Hives' }))],
  [/./, PNG],
];
const fileFor = (path) => Buffer.from(FILES.find(([pattern]) => pattern.test(path))[1]);

export function hintsFor(target, random, known) {
  const { admin, colleague, database, server, password, mail } = target;
  const read = async (path) => (await admin.send('GET', path)).body;
  const row = async (table, condition) =>
    (await rowWhere(database.read, random, table, condition)) ?? {};
  const set = (call, fields) => Object.assign(call.body, fields);
  const last = (key) => known.valuesOf(key).at(-1);
  const typeOf = (kind) => async (call) =>
    set(call, {
      siteTypeId: (await row('site_types', `kind = '${kind}'`)).id,
      siteSubTypeId: null,
    });
  const signInAgain = async () =>
    (await clientOf(server.url).send('POST', '/sessions', { username: 'admin', password })).body;

  /** A record that hangs from another, which the path names too. */
  const within =
    (table, owner, param, condition = 'true') =>
    async (call) => {
      const found = await row(table, condition);
      Object.assign(call.params, { id: found[owner] ?? 1, [param]: found.id ?? 1 });
    };

  const HINTS = [
    [/^DELETE \/sessions/, async (call) => (call.token = (await signInAgain()).token ?? 'none')],
    [/^POST \/sessions/, (call) => set(call, { username: 'lab', password, code: undefined })],
    [/ \/users\/me\/(password|second-factor)/, (call) => (call.token = colleague.token)],
    [
      /^P.* \/users\/me\/(password|second)/,
      (call) => set(call, { password, currentPassword: password }),
    ],
    [
      /\/confirm$/,
      (call) =>
        set(call, {
          code: new TOTP({ secret: last('secret') }).generate({ timestamp: target.now() }),
        }),
    ],
    [
      /\/password-(links\/check|resets)/,
      (call) => {
        const invited = mail.received.findLast(({ to, link }) => link && /^p\d/.test(to));
        set(call, { token: invited?.link.split(/[#=]/).at(-1) ?? 'none' });
      },
    ],
    [
      /\/forms\/:source/,
      (call) => Object.assign(call.params, { source: 'siteTypes', owner: random.pick([1, 2, 3]) }),
    ],
    [/\/:token/, (call) => (call.params.token = target.requestToken ?? 'none')],
    [/^POST \/treatment-plan-requests$/, (call) => set(call, { blockId: known.idOf('blocks') })],
    [
      /^POST \/trap-pickups/,
      async (call) => {
        const { id: collectionId = 1, siteId } = await row(
          'trap_collections',
          'collected_on is null',
        );
        set(call, call.body.items ? { items: [{ collectionId }] } : { collectionId, siteId });
      },
    ],
    [
      /^POST \/service-requests$/,
      (call) => set(call, { typeIds: [known.idOf('type')], answers: undefined }),
    ],
    [
      /^P.* \/abatement-notices/,
      (call) =>
        set(call, { kind: 'special', siteId: known.idOf('site'), mailingAddress: '1 Elm St' }),
    ],
    [
      /^POST \/exports(\/preview)?$/,
      (call) => set(call, { planIds: [known.idOf('plan')], blockIds: undefined }),
    ],
    [/^POST \/blocks$/, typeOf('block')],
    [/^POST \/routes$/, typeOf('route')],
    [
      /\/decisions$/,
      async (call, name) => {
        const { id = 1, version = 1 } = (await openRecordFor(database.read, random, name)) ?? {};
        set(call, { items: [{ id, version }], reason: 'As agreed' });
      },
    ],
    [
      /^POST \/stock-movements$/,
      async (call) => {
        const { placeId = 1, lotId = 1 } = await row('stock_balances', 'quantity > 10');
        const { itemId = 1 } = await row('stock_lots', `id = ${lotId}`);
        set(call, {
          itemId,
          lotId,
          fromPlaceId: placeId,
          unitId: null,
          inPackages: false,
          movedAt: undefined,
        });
      },
    ],
    [
      /^PUT \/inventory-reconciliations/,
      async (call) => {
        const { lines = [] } = await read(`/inventory-reconciliations/${call.params.id}`);
        set(call, { lines: lines.map(({ lotId }) => ({ lotId, counted: 1, reason: 'Counted' })) });
      },
    ],
    [
      /\/sorties$/,
      async (call) => {
        const { id = 1 } = await row('mission_files', `plan_id = ${call.params.id}`);
        const { materialId, unitId } = await row('treatment_products', 'true');
        set(call, {
          fileIds: [id],
          justification: 'Counts',
          products: [{ materialId, unitId, quantity: 1 }],
        });
      },
    ],
    [
      /\/reversals$/,
      async (call) =>
        set(call, {
          paymentId: (await row('invoice_payments', `invoice_id = ${call.params.id}`)).id,
        }),
    ],
    [/\/:lineId/, within('invoice_lines', 'invoiceId', 'lineId')],
    [/\/:photoId/, within('request_photos', 'serviceRequestId', 'photoId')],
    [
      /\/service-requests.*:documentId/,
      within('documents', 'ownerId', 'documentId', "owner_table <> 'sites'"),
    ],
    ...[
      ['sites', 'point'],
      ['blocks', 'block'],
      ['routes', 'route'],
    ].map(([path, kind]) => [
      new RegExp(`/${path}/.*:documentId`),
      within(
        'documents',
        'ownerId',
        'documentId',
        `owner_id in (select id from sites where kind = '${kind}')`,
      ),
    ]),
    ...[
      ['materials', 'label'],
      ['calibrations', 'certificate'],
      ['maintenance_jobs', 'receipt'],
    ].map(([table, file]) => [
      new RegExp(`/${table.replace('_', '-')}/:id/files`),
      async (call) => {
        const found = await row(table, `${file}_id is not null`);
        Object.assign(call.params, { id: found.id ?? 1, uploadId: found[`${file}Id`] ?? 1 });
      },
    ]),
  ];

  return async function hint(route, call, schemas) {
    const [name, fields] = [nameOf(route), schemas.body?.properties ?? {}];
    if (route.body === 'bytes') call.body = fileFor(name);
    if (fields.botSolution)
      set(call, { botSolution: await quickSolution({ services: { database } }) });
    if (fields.activityId || name === 'POST /treatment-plan-requests') {
      if (!(await read('/activities/current'))?.id)
        await admin.send('POST', '/activities', { actionTypeId: 1 });
      set(call, { activityId: undefined, startedAt: undefined, endedAt: undefined });
    }
    for (const key of Object.keys(fields).filter((one) =>
      /^(upload|label|certificate|receipt)Id$/.test(one),
    )) {
      const { kind } = call.params ?? {};
      const file = kind ? await read(`/imports/${kind}/template`) : fileFor(name);
      const bytes = Buffer.isBuffer(file) ? file : JSON.stringify(file);
      set(call, { [key]: await upload(admin, '/overlays', bytes, 'a.png') });
    }
    for (const [pattern, apply] of HINTS) if (pattern.test(name)) await apply(call, name);
  };
}
