import { createHash } from 'node:crypto';
import { basename, dirname, join } from 'node:path';
import type { z } from 'zod';
import type { bridgeInputs, ExportPreview, SavedExport } from '../../contract/desktop';
import { exportInput, type ExportSource, exportsApi } from '../../contract/exports';
import { draftFileName, jobNumberAfter, jobTitle, withExtension } from '../../domain/file-formats';
import { makeExportFile } from '../../server/features/exports/tasks';
import { previewTreatment } from '../../server/features/plans/tasks';
import type { RunOptions, Workers } from '../../server/services/workers';
import type { Client } from '../district/client';
import { accepted } from '../district/reply';
import { isUnreachable, refusal } from '../problems';
import { type Saver, unusedPath } from './saver';
import { type KeptSource, keptSource, sourcePath } from './sources';
import type { Tasks } from './tasks';

export interface ExportTools {
  workers: Workers;
  saver: Saver;
  tasks: Tasks;
}

type Input = z.output<typeof bridgeInputs.exportFile>['input'];
type Made = Awaited<ReturnType<typeof makeExportFile.run>>;

const sha256 = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/** The mark is put back on a name from which the user took it. */
function draftPath(chosen: string): string {
  const marked = join(dirname(chosen), draftFileName(basename(chosen)));
  return marked === chosen ? chosen : unusedPath(marked);
}

/** Makes job, shape, KML and KMZ files with the server's own code, in a worker thread. */
export class Exporter {
  constructor(
    private readonly client: Client,
    private readonly tools: ExportTools,
    private readonly onDraft: () => void,
  ) {}

  async previewOffline(given: unknown): Promise<ExportPreview> {
    const { data: subject } = exportsApi.preview.body.safeParse(given);
    if (!subject) throw refusal('invalid', 'That is not something that can be exported.');
    const source = keptSource(this.client, subject);
    const preview = await this.tools.workers.run(previewTreatment, source.job);
    const drafts = [...(this.client.account.current?.store.drafts.waiting.values() ?? [])];
    const lastJob = drafts.findLast(({ record }) => record.format === 'job')?.record.jobNumber;
    return {
      ...preview,
      warnings: [...source.warnings, ...preview.warnings],
      nextJobNumber: lastJob ? jobNumberAfter(lastJob) : source.nextJobNumber,
      asOf: source.kept.asOf,
      draftReason: source.draftReason,
    };
  }

  async #source(input: Input): Promise<ExportSource | KeptSource> {
    try {
      return await this.client.ask(exportsApi.source, { path: sourcePath(input) });
    } catch (error) {
      if (!isUnreachable(error)) throw error;
      return keptSource(this.client, input);
    }
  }

  async export(input: Input, options: RunOptions): Promise<SavedExport | null> {
    const { workers, saver } = this.tools;
    const { format, jobNumber } = input;
    const source = await this.#source(input);
    if (source.job.basis !== input.basis)
      throw refusal(
        'blocked',
        'The shapes or the connection have just changed, so look at the preview again.',
      );
    // Offline, nothing can say that the plan's check still holds.
    const isDraft = 'kept' in source || source.draftReason !== null;
    const name = jobTitle(source.subject, isDraft);
    const job = { job: source.job, format, options: { name, jobNumber } };
    const made = await workers.run(makeExportFile, job, options);
    options.report?.({ stage: 'Saving', fraction: 0.9 });
    const fileName = withExtension(input.fileName, format);
    const chosen = await saver.choose(isDraft ? draftFileName(fileName) : fileName);
    if (!chosen) return null;
    const path = isDraft ? draftPath(chosen) : chosen;
    return 'kept' in source
      ? this.#saveDraft(path, input, source, made)
      : this.#saveRecorded(path, input, made, options);
  }

  /** The file gets its name only once it is recorded, and is recorded only if it can be written. */
  async #saveRecorded(path: string, input: Input, { bytes }: Made, { signal }: RunOptions) {
    const { data: fileName = input.fileName } = exportInput.shape.fileName.safeParse(
      basename(path),
    );
    const receipt = { sha256: '', warnings: [] as string[], isDraft: false };
    const saved = await this.tools.saver.write(path, bytes, async () => {
      const json = { ...input, fileName };
      const record = await this.client.ask(exportsApi.create, { json, signal });
      if (record.isUnchecked && !basename(path).includes('DRAFT'))
        throw refusal('blocked', 'The pre-spray check has just become void, so export again.');
      Object.assign(receipt, { sha256: record.sha256, warnings: record.warnings });
      if (record.sha256 === sha256(bytes)) return undefined;
      // Another release, or another build of zlib. The pilot must hold the file on record.
      const file = exportsApi.file.path.replace(':id', String(record.id));
      return accepted(await this.client.send({ method: 'GET', path: file })).body;
    });
    return { ...saved, ...receipt };
  }

  async #saveDraft(path: string, input: Input, source: KeptSource, made: Made) {
    const drafts = this.client.account.current?.store.drafts;
    if (!drafts) throw refusal('unauthenticated', 'Please sign in.');
    const warnings = [...source.warnings, ...made.notes];
    const { blocks, routes } = source.job;
    const record = {
      ...source.kept,
      format: input.format,
      jobNumber: input.jobNumber,
      bufferFeet: input.bufferFeet,
      subject: source.subject,
      kind: source.kind,
      method: source.method,
      madeAt: new Date().toISOString(),
      squareMetres: made.squareMetres,
      sites: [...blocks, ...routes].map(({ id, version }) => ({ id, version })),
      exclusions: made.exclusions,
      entries: made.entries,
      warnings,
    };
    const base64 = Buffer.from(made.bytes).toString('base64');
    // Noted first, so that no crash leaves a file of which there is no record.
    const noted = drafts.add({ fileName: basename(path), base64, record });
    const saved = await this.tools.saver.write(path, made.bytes).catch((error: unknown) => {
      drafts.remove(noted);
      throw error;
    });
    this.onDraft();
    return { ...saved, sha256: sha256(made.bytes), warnings, isDraft: true };
  }
}
