import {
  type Dose,
  dosesOn,
  retreatmentLine,
  yearlyCapLine,
} from '../../../domain/checks/dose-lines';
import { difference } from '../../../domain/geometry/clip';
import { squareMetres } from '../../../domain/geometry/measure';
import type { PolygonRings } from '../../../domain/geometry/types';
import type { Limit } from '../../../domain/stock/label';
import type { Clock } from '../../../domain/time';
import { treatmentArea } from '../../../domain/treatment/treatment-area';
import { toAcres } from '../../../domain/units';
import { defineTask } from '../../services/task';
import type { TreatmentJob } from '../plans/treatment-job';

export interface GroundJob {
  job: TreatmentJob;
  /** What the plan has already treated, and so will not dose again. */
  treated: PolygonRings[];
  product: {
    own: Omit<Dose, 'polygons'>;
    retreatmentDays: Limit;
    caps: { name: string; yearlyPoundsPerAcre: Limit }[];
    doses: Dose[];
  } | null;
  clock: Clock;
}

/** The part of a check that clips polygons. */
export const judgeGround = defineTask(
  'judgeGround',
  ({ job, treated, product, clock }: GroundJob) => {
    const { pieces, warnings, refusal } = treatmentArea(job);
    const polygons = difference(
      pieces.flatMap((piece) => piece.polygons),
      treated,
    );
    const cut = { warnings, refusal, acres: toAcres(squareMetres(polygons)) };
    if (!product) return { ...cut, retreatment: null, cap: null };
    const [own, doses] = [{ ...product.own, polygons }, dosesOn(polygons, product.doses)];
    return {
      ...cut,
      retreatment: retreatmentLine(own, product.retreatmentDays, doses, clock),
      cap: yearlyCapLine(own, product.caps, doses, clock),
    };
  },
);

export type JudgedGround = Awaited<ReturnType<typeof judgeGround.run>>;
