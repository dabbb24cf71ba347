import type { TreatmentPreview, TreatmentSource } from '../../../contract/treatment-area';
import { squareMetres } from '../../../domain/geometry/measure';
import { multiLine, multiPolygon } from '../../../domain/geometry/parts';
import type { PolygonRings } from '../../../domain/geometry/types';
import { cutBlocks } from '../../../domain/treatment/cut-blocks';
import type { Exclusion } from '../../../domain/treatment/exclusions';
import { treatmentArea } from '../../../domain/treatment/treatment-area';
import { toAcres } from '../../../domain/units';
import { defineTask } from '../../services/task';
import type { TreatmentJob } from './treatment-job';

const polygonsOf = (cut: { pieces: { polygons: PolygonRings[] }[] }) =>
  cut.pieces.flatMap((piece) => piece.polygons);

export function withExportBuffer<E extends Exclusion>(job: {
  exclusions: E[];
  bufferFeet: number;
}): E[] {
  return job.exclusions.map((item) => ({
    ...item,
    bufferFeet: Math.max(item.bufferFeet, job.bufferFeet),
  }));
}

export const measurePlan = defineTask('measurePlan', ({ blocks, exclusions }: TreatmentJob) =>
  multiPolygon(polygonsOf(cutBlocks(blocks, exclusions))),
);

export const previewTreatment = defineTask(
  'previewTreatment',
  (job: TreatmentSource, report): TreatmentPreview => {
    report({ stage: 'Cutting out the exclusions', fraction: 0.2 });
    const area = treatmentArea({ ...job, exclusions: withExportBuffer(job) });
    report({ stage: 'Measuring', fraction: 0.6 });
    const whole = polygonsOf(cutBlocks(job.blocks, []));
    const unbuffered = job.bufferFeet > 0 ? cutBlocks(job.blocks, job.exclusions) : area;
    const stretches = area.routes.flatMap((route) => route.stretches);
    const linesWith = (spray: boolean) =>
      multiLine(stretches.filter((s) => s.spray === spray).map((s) => s.line));
    return {
      blockAcres: toAcres(squareMetres(whole)),
      acresBeforeBuffer: toAcres(squareMetres(polygonsOf(unbuffered))),
      acres: toAcres(area.squareMetres),
      blocks: multiPolygon(whole),
      geometry: multiPolygon(polygonsOf(area)),
      sprayOn: linesWith(true),
      sprayOff: linesWith(false),
      exclusions: area.exclusionsUsed,
      warnings: area.warnings,
      refusal: area.refusal,
      basis: job.basis,
    };
  },
);
