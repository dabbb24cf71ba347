import type { Stage } from './stage';

/** Every product and figure here is fictional, so that nobody takes one for a real label's. */
const LARVICIDE = {
  kind: 'larvicide',
  leastWindMph: 'none',
  mostWindMph: 15,
  leastFahrenheit: 'none',
  mostFahrenheit: 'none',
  retreatmentDays: 'none',
  timeOfDay: 'any',
};

const PRODUCTS = [
  {
    material: { ...LARVICIDE, name: 'Marshlark G', residualDays: 7, lowRate: 4, highRate: 16 },
    ingredient: { name: 'Fictosporin', percent: 2.8, yearlyPoundsPerAcre: 'none' },
    unit: 'Pound',
    pack: ['40 lb bag', 'Pound', 40, 9600, 2000],
    dose: ['Marsh by air', 'aircraft', 8, 'acre'],
  },
  {
    material: {
      ...LARVICIDE,
      name: 'Stillwater 30 briquet',
      residualDays: 30,
      lowRate: 'none',
      highRate: 'none',
    },
    ingredient: { name: 'Imagiprene', percent: 8.6, yearlyPoundsPerAcre: 'none' },
    unit: 'Each',
    pack: ['case of 400', 'Each', 400, 48_000, 800],
    dose: ['Catch basin', 'hand', 1, 'site'],
  },
  {
    material: {
      name: 'Duskguard ULV',
      kind: 'adulticide',
      poundsPerGallon: 7.3,
      lowRate: 0.4,
      highRate: 1.2,
      leastWindMph: 1,
      mostWindMph: 10,
      leastFahrenheit: 50,
      mostFahrenheit: 'none',
      retreatmentDays: 3,
      timeOfDay: 'night',
      isToxicToBees: true,
    },
    ingredient: {
      name: 'Mockethrin',
      percent: 10,
      poundsPerGallon: 0.73,
      yearlyPoundsPerAcre: 0.1,
    },
    unit: 'Fluid ounce',
    pack: ['30 gal drum', 'Gallon', 30, 540_000, 30],
    dose: ['Evening truck route', 'truck', 0.75, 'acre'],
  },
] as const;

const SUPPLIES = [
  ['Nitrile gloves, pair', 'Protective equipment', 200, 4800, 150],
  ['Trap lure sachet', 'Trap supplies', 50, 21_500, 20],
] as const;

export async function addMaterials({ add, idOf, day }: Stage): Promise<void> {
  for (const [index, { material, ingredient, unit, pack, dose }] of PRODUCTS.entries()) {
    const unitId = await idOf('units', unit);
    const materialId = await add('materials', {
      ...material,
      maker: 'Example Chemical Co.',
      epaNumber: `DEMO-${index + 1}`,
      unitId,
      ingredients: [ingredient],
    });
    const [packed, countedIn, packageQuantity, packageCostCents, reorderQuantity] = pack;
    await add('inventoryItems', {
      name: `${material.name}, ${packed}`,
      itemClassId: await idOf(
        'itemClasses',
        material.kind === 'larvicide' ? 'Larvicides' : 'Adulticides',
      ),
      materialId,
      unitId: await idOf('units', countedIn),
      packageQuantity,
      packageCostCents,
      reorderQuantity,
      supplier: 'Gulf Vector Supply',
    });
    const [name, method, quantity, per] = dose;
    await add('standardTreatments', { name, method, quantity, per, materialId, unitId });
  }
  await add('standardTreatments', {
    name: 'Pond by backpack',
    method: 'backpack',
    quantity: 8,
    per: 'acre',
    materialId: await idOf('materials', 'Marshlark G'),
    unitId: await idOf('units', 'Pound'),
    siteTypeId: await idOf('siteTypes', 'Standing water'),
    instructions: 'Walk the margin with the wind behind you.',
  });
  for (const [name, itemClass, packageQuantity, packageCostCents, reorderQuantity] of SUPPLIES)
    await add('inventoryItems', {
      name,
      itemClassId: await idOf('itemClasses', itemClass),
      unitId: await idOf('units', 'Each'),
      packageQuantity,
      packageCostCents,
      reorderQuantity,
    });
  await add('aerialPriceSchedules', {
    name: 'Prairie Air Service',
    kind: 'larvicide',
    method: 'aircraft',
    effectiveOn: day(400),
    acreCents: 725,
    minimumCents: 150_000,
  });
}
