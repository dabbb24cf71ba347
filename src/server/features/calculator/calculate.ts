import type { Calculation, CalculationInput } from '../../../contract/calculator';
import { levelList } from '../../../contract/stock';
import { isAllowed } from '../../../domain/rights';
import { acresPerMinute, activePounds, splitIntoLoads } from '../../../domain/stock/application';
import { type Converter, GALLON, POUND } from '../../../domain/stock/conversion';
import { checkRate } from '../../../domain/stock/label';
import { round } from '../../../domain/units';
import type { Db } from '../../db/tables';
import type { Caller } from '../../http/endpoint';
import { invalidField } from '../../records/refusal';
import { districtDay } from '../settings/queries';
import { readConverter, readLabel } from '../materials/queries';
import { pickedPlace } from '../stock/places';
import { calibrationOn } from '../upkeep/queries';
import { readSupply } from './supply';

const FLOW_TOLERANCE = 0.1;

const times = (a: number | null, b: number | null) => (a === null || b === null ? null : a * b);

interface AnAcre {
  gallons: number | null;
  pounds: number | null;
}

function loadsOf(input: CalculationInput, { gallons, pounds }: AnAcre): Calculation['loads'] {
  const { acres, rate, tankGallons, hopperPounds } = input;
  const liquid = input.mixGallonsPerAcre ?? gallons;
  const acresPerLoad =
    tankGallons && liquid ? tankGallons / liquid : hopperPounds && pounds && hopperPounds / pounds;
  if (!acres || !acresPerLoad) return null;
  const { count, acresInLast } = splitIntoLoads(acres, acresPerLoad);
  if (!Number.isSafeInteger(count)) return null;
  const [productPerLoad, productInLast] = [rate * acresPerLoad, rate * acresInLast];
  return { count, acresPerLoad, productPerLoad, productInLast };
}

/** The flow that the equipment was measured at, in the unit of the rate. */
async function calibratedFlow(
  db: Db,
  converter: Converter,
  { equipmentId, materialId }: CalculationInput,
  { day, unitId }: { day: string; unitId: number },
) {
  if (equipmentId === null) return { flow: null, warning: null };
  const calibration = await calibrationOn(db, { equipmentId, materialId, day });
  if (!calibration)
    return { flow: null, warning: 'The equipment has no valid calibration for this job.' };
  const { flowPerMinute, flowUnitId } = calibration;
  const factor = flowUnitId && converter.factor(flowUnitId, unitId);
  return { flow: times(flowPerMinute, factor), warning: null };
}

export async function calculate(
  { db, actor, now }: Caller,
  input: CalculationInput,
): Promise<Calculation> {
  const { materialId, rate, acres, speedMph, swathFeet, mixGallonsPerAcre, placeId } = input;
  const label = materialId === null ? null : await readLabel(db, materialId);
  const converter = await readConverter(db, materialId);
  const unitId = input.unitId ?? label?.unitId;
  if (!unitId) throw invalidField('unitId', 'Please select a material or a unit');
  const fault = converter.whyNot(unitId, label?.unitId ?? unitId);
  if (fault) throw invalidField('unitId', fault);
  if (placeId) await pickedPlace(db, 'placeId', placeId);

  const day = input.day ?? (await districtDay(db, now));
  const rateIn = (other: number) => times(rate, converter.factor(unitId, other));
  const anAcre = { gallons: rateIn(GALLON), pounds: rateIn(POUND) };
  if ((mixGallonsPerAcre ?? Infinity) < (anAcre.gallons ?? 0))
    throw invalidField('mixGallonsPerAcre', 'The mix cannot be less than the product in it');
  const product = times(rate, acres);
  const pace = speedMph && swathFeet && acresPerMinute(speedMph, swathFeet);
  const supply =
    materialId && (await readSupply(db, converter, { materialId, unitId, placeId, day }));
  const costCentsPerAcre = supply ? times(rate, supply.unitCostCents) : null;
  const cost = times(costCentsPerAcre, acres);
  const calibrated = await calibratedFlow(db, converter, input, { day, unitId });
  // A diluted product's flow is the mix's, which a calibration in the product's unit does not give.
  const needed = mixGallonsPerAcre ? null : times(rate, pace);
  const isOffFlow =
    needed && calibrated.flow && Math.abs(calibrated.flow / needed - 1) > FLOW_TOLERANCE;
  const ingredients = (label?.ingredients ?? []).map((ingredient) => {
    const poundsPerAcre = activePounds(ingredient, anAcre);
    return { ...ingredient, poundsPerAcre, pounds: times(poundsPerAcre, acres) };
  });
  const overCap = ingredients.filter(
    ({ poundsPerAcre, yearlyPoundsPerAcre: cap }) =>
      typeof cap === 'number' && round(poundsPerAcre ?? 0, 6) > cap,
  );
  return {
    unit: converter.symbolOf(unitId),
    product,
    productAlso: [GALLON, POUND].flatMap((other) => {
      const quantity = other === unitId ? null : times(rateIn(other), acres);
      return quantity === null ? [] : [{ quantity, unit: converter.symbolOf(other) }];
    }),
    mixGallons: times(mixGallonsPerAcre, acres),
    acresPerMinute: pace,
    flowPerMinute: times(rate, pace),
    mixGallonsPerMinute: times(mixGallonsPerAcre, pace),
    sprayingMinutes: times(acres, pace && 1 / pace),
    calibratedFlowPerMinute: calibrated.flow,
    loads: loadsOf(input, anAcre),
    ingredients,
    costCents: cost && Math.round(cost),
    costCentsPerAcre,
    stock:
      supply && isAllowed(actor, levelList.page.access)
        ? {
            usable: supply.usable,
            short: product && round(Math.max(0, product - supply.usable), 6),
          }
        : null,
    rateCheck: label && checkRate(label, rateIn(label.unitId) ?? rate),
    warnings: [
      ...overCap.map(({ name }) => `This one application exceeds the yearly cap on ${name}.`),
      ...(isOffFlow
        ? [
            'The calibrated flow is more than 10% from the flow that this rate, speed and swath need.',
          ]
        : []),
      ...(calibrated.warning ? [calibrated.warning] : []),
    ],
  };
}
