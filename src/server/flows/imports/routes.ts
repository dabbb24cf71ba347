import {
  IMPORT_KINDS,
  importAccess,
  type ImportRequest,
  type ImportResult,
  importsApi as api,
} from '../../../contract/imports';
import { MASTERS } from '../../../contract/masters';
import type { MasterKey } from '../../../contract/masters/lists';
import { at, unique } from '../../../domain/arrays';
import { whyNotOpen } from '../../../domain/rights';
import type { Db } from '../../db/tables';
import { lastImportOf } from '../../features/imports/queries';
import { receiveUpload } from '../../http/upload-endpoints';
import { readOptions } from '../../records/options';
import { selectRolls } from '../../features/parcels/queries';
import { readSettings } from '../../features/settings/queries';
import { type Caller, handle } from '../../http/endpoint';
import { forbid, Refusal } from '../../records/refusal';
import { loadUpload } from '../../records/uploads';
import { importerOf } from '../import-batch';
import { skippedRowsOf, templateOf } from './files';
import type { Field } from './kind';
import { fieldsOfKind } from './kinds';
import type { Order } from './order';
import { runImport, whyNotImported } from './run';

type Call = Caller & { params: { kind: string } };

const MOST_PROBLEMS = 5000;

/** Every route starts here, since the right that it needs depends on the kind. */
async function allowedKind({ db, actor, params }: Call) {
  const about = at(
    IMPORT_KINDS.filter(({ name }) => name === params.kind),
    0,
  );
  forbid(whyNotOpen(actor, importAccess(about), await readSettings(db)));
  return about;
}

async function run(
  call: Call & { body: ImportRequest },
  how: Pick<Order, 'isDryRun' | 'keepsCells'>,
) {
  const about = await allowedKind(call);
  const order = {
    ...call.body,
    ...how,
    about,
    ...(await loadUpload(call.db, call.body.uploadId, call.actor.id)),
  };
  return { order, outcome: await runImport(importerOf(call), order) };
}

async function suggestionsOf(db: Db, suggests: Field['suggests']) {
  if (!suggests || Array.isArray(suggests)) return suggests ?? null;
  const { list, parent } = suggests;
  if (list === 'parcelRolls') return (await selectRolls(db).execute()).map(({ name }) => name);
  const options = await readOptions(db, list, parent && MASTERS[list as MasterKey].parent);
  return unique(
    options.filter((option) => option.active && option.parent === parent).map(({ name }) => name),
  );
}

const shortened = (result: ImportResult) => ({
  ...result,
  problems: result.problems.slice(0, MOST_PROBLEMS),
});

export const importEndpoints = [
  handle(api.upload, async (call) => {
    await allowedKind(call);
    return receiveUpload(call);
  }),
  handle(api.template, async (call) => templateOf(await allowedKind(call))),
  handle(api.preview, async (call) => {
    const { order, outcome } = await run(call, { isDryRun: true });
    const fields = [];
    for (const [
      key,
      { label, help = '', isNeeded = false, isOfWholeFile = false, suggests },
    ] of Object.entries(fieldsOfKind(order.about.name))) {
      const suggestions = await suggestionsOf(call.db, suggests);
      fields.push({
        key,
        label,
        help,
        isNeeded,
        isOfWholeFile,
        suggestions,
        column: outcome.mapping[key] ?? null,
      });
    }
    const { headers, unmapped, layers, shapes, sample: rows } = outcome;
    const importedBefore = await lastImportOf(call.db, order.sha256, order.about.name);
    return {
      ...shortened(outcome.result),
      headers,
      unmapped,
      layers,
      shapes,
      rows,
      fields,
      importedBefore,
    };
  }),
  handle(api.skippedRows, async (call) => {
    const { order, outcome } = await run(call, { isDryRun: true, keepsCells: true });
    return skippedRowsOf(order.file.name, outcome);
  }),
  handle(api.run, async (call) => {
    const { order, outcome } = await run(call, { isDryRun: false });
    const blocker = whyNotImported(order, outcome);
    if (blocker) throw new Refusal('unusable', blocker);
    return shortened(outcome.result);
  }),
];
