import { sql } from 'kysely';
import { exportList, exportsApi } from '../../../contract/exports';
import { draftFileName, FILE_FORMATS, jobTitle, withExtension } from '../../../domain/file-formats';
import { localDate } from '../../../domain/time';
import { isOnDates, isOneOf } from '../../db/conditions';
import { handle } from '../../http/endpoint';
import { listEndpoints } from '../../http/list-endpoints';
import { uploadEndpoint } from '../../http/upload-endpoints';
import { loadFile, sha256 as hashOf, storeFile } from '../../records/files';
import { readUpload } from '../../records/uploads';
import { previewTreatment } from '../plans/tasks';
import { readSettings } from '../settings/queries';
import { recordDraft } from './drafts';
import { clearanceOf, gatherExport, isOutdated } from './gather';
import { checkBasis, recordExport } from './operations';
import { nextJobNumber, readExport, selectExports, toExportRow } from './queries';
import { makeExportFile } from './tasks';

const isOfPlan = (planId: number | undefined) =>
  planId === undefined
    ? sql<boolean>`true`
    : sql<boolean>`id in (select export_id from export_plans where plan_id = ${planId})`;

export const exportEndpoints = [
  ...listEndpoints(exportList, {
    table: 'exports',
    select: ({ db }, filters, settings) =>
      selectExports(db)
        .where(isOfPlan(filters.planId))
        .where(isOneOf('format', filters.formats))
        .where(
          isOnDates('createdAt', [filters.createdFrom, filters.createdTo], settings.TIME_ZONE),
        ),
    sortBy: { acres: 'squareMetres' },
    toRow: toExportRow,
  }),
  handle(exportsApi.get, async ({ db, params, now }) => {
    const file = await readExport(db, params.id);
    return { ...file, isOutdated: await isOutdated(db, file, now) };
  }),
  handle(exportsApi.file, async ({ db, params, now }) => {
    const file = await readExport(db, params.id);
    const { fileName, format, sha256 } = file;
    return {
      // The bytes stay as they were, for the record. The pilot sees only the name.
      fileName: (await isOutdated(db, file, now)) ? `DO NOT FLY ${fileName}` : fileName,
      mediaType: FILE_FORMATS[format].mediaType,
      bytes: await loadFile(db, sha256),
    };
  }),
  handle(exportsApi.preview, async ({ db, compute, body, now }) => {
    const { job, choice } = await gatherExport(db, body, now);
    const preview = await compute(previewTreatment, job);
    return {
      ...preview,
      draftReason: (await clearanceOf(db, body, now)).draftReason,
      nextJobNumber: await nextJobNumber(db),
      warnings: [...choice.warnings, ...preview.warnings],
    };
  }),
  handle(exportsApi.source, async ({ db, query, request, reply, now }) => {
    const { job, choice, subject } = await gatherExport(db, query, now);
    const { draftReason } = await clearanceOf(db, query, now);
    const source = { ...choice, job, subject, draftReason, nextJobNumber: await nextJobNumber(db) };
    const tag = `W/"${hashOf(JSON.stringify(source))}"`;
    reply.header('etag', tag);
    if (request.headers['if-none-match'] === tag) reply.code(304);
    return source;
  }),
  uploadEndpoint(exportsApi.uploadDraft),
  handle(exportsApi.recordDraft, async ({ db, actor, write, body }) => {
    const { name: fileName, sha256 } = await readUpload(db, body.uploadId, actor.id);
    const { length: byteCount } = await loadFile(db, sha256);
    return write((w) => recordDraft(w, body, { fileName, sha256, byteCount }));
  }),
  handle(exportsApi.create, async ({ db, services, compute, write, now, body }) => {
    const { format, jobNumber } = body;
    const { job, subject } = await gatherExport(db, body, now);
    checkBasis(body.basis, job.basis);
    const isUnchecked = (await clearanceOf(db, body, now)).draftReason !== null;
    const { bytes, ...made } = await compute(makeExportFile, {
      job,
      format,
      options: { name: jobTitle(subject, isUnchecked), jobNumber },
    });
    const stem = body.fileName ?? localDate(now, (await readSettings(db)).TIME_ZONE);
    const fileName = withExtension(stem, format);
    const file = {
      ...made,
      basis: job.basis,
      isUnchecked,
      fileName: isUnchecked ? draftFileName(fileName) : fileName,
      sha256: await storeFile(services.database, bytes, now),
      byteCount: bytes.length,
    };
    return write((w) => recordExport(w, body, file));
  }),
];
