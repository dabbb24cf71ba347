import type { ExportSource } from '../../../contract/exports';
import type { ExportFormat } from '../../../domain/file-formats';
import { treatmentArea } from '../../../domain/treatment/treatment-area';
import type { WriteOptions } from '../../../formats/format';
import { writeTreatment } from '../../../formats/write-treatment';
import { defineTask } from '../../services/task';
import { withExportBuffer } from '../plans/tasks';

interface FileJob {
  job: ExportSource['job'];
  format: ExportFormat;
  options: WriteOptions;
}

export const makeExportFile = defineTask(
  'makeExportFile',
  ({ job, format, options }: FileJob, report) => {
    report({ stage: 'Cutting out the exclusions', fraction: 0.2 });
    const area = treatmentArea({ ...job, exclusions: withExportBuffer(job) });
    report({ stage: 'Writing the file', fraction: 0.8 });
    return {
      ...writeTreatment(format, area, options),
      squareMetres: area.squareMetres,
      exclusions: area.exclusionsUsed
        .filter(({ overlayId }) => overlayId !== null)
        .map(({ id, bufferFeet }) => ({ overlayFeatureId: id, bufferFeet })),
      entries: area.exclusionsUsed
        .filter(({ overlayId }) => overlayId === null)
        .map(({ id, bufferFeet }) => ({ entryId: id, bufferFeet })),
    };
  },
);
