import { sum } from '../../domain/arrays';
import { TREATMENT_KIND_LABELS } from '../../domain/rules/plans';
import {
  choice,
  clock,
  CODE,
  DESCRIPTION,
  file,
  flag,
  limit,
  LISTED,
  type MasterList,
  money,
  NEEDED,
  notes,
  number,
  quantity,
  ref,
  text,
  whole,
} from './declare';

const module = 'materials';

export const INVENTORY_LISTS = {
  materials: {
    title: 'Materials',
    noun: 'material',
    about:
      'Pesticides, with the figures from their labels. Dipper ships none: enter them from your own label.',
    module,
    nameLabel: 'Trade name',
    parent: 'kind',
    ranges: [
      ['lowRate', 'highRate'],
      ['leastWindMph', 'mostWindMph'],
      ['leastFahrenheit', 'mostFahrenheit'],
    ],
    faults: ({ ingredients, timeOfDay, earliestTime, latestTime }) => ({
      ingredients:
        sum((ingredients as { percent: number | null }[]).map(({ percent }) => percent ?? 0)) >
          100.001 && 'The ingredients add up to more than 100%',
      timeOfDay:
        (timeOfDay === 'hours') !== Boolean(earliestTime ?? latestTime) &&
        '“Between set hours” and the hours themselves go together',
    }),
    fields: {
      maker: text('Maker', LISTED),
      epaNumber: text('EPA registration number', { ...LISTED, validator: 'alphanumeric' }),
      kind: choice('Kind', TREATMENT_KIND_LABELS, NEEDED),
      unitId: ref('Measured in', 'units', {
        ...NEEDED,
        fixedOnceUsed: true,
        help: 'Its rates are in this unit.',
      }),
      poundsPerGallon: number('Density', { unit: 'lb/gal', least: 0.01, most: 100 }),
      residualDays: whole('Residual', { ...LISTED, unit: 'days', most: 3650 }),
      ingredients: {
        type: 'rows',
        label: 'Active ingredients',
        table: 'materialIngredients',
        owner: 'materialId',
        fields: {
          name: text('Ingredient', { required: true }),
          percent: number('By weight', { unit: '%', most: 100 }),
          poundsPerGallon: number('In a gallon', { unit: 'lb', most: 100 }),
          yearlyPoundsPerAcre: limit('Yearly cap', { unit: 'lb/ac' }),
        },
      },
      lowRate: limit('Lowest rate', {
        unit: 'an acre',
        unitAnAcre: 'unitId',
        heading: 'Label limits',
      }),
      highRate: limit('Highest rate', { unit: 'an acre', unitAnAcre: 'unitId' }),
      leastWindMph: limit('Least wind', { unit: 'mph' }),
      mostWindMph: limit('Most wind', { unit: 'mph' }),
      leastFahrenheit: limit('Lowest temperature', { unit: '°F' }),
      mostFahrenheit: limit('Highest temperature', { unit: '°F' }),
      retreatmentDays: limit('Re-treatment interval', { unit: 'days', most: 3650 }),
      timeOfDay: choice('Time of day', {
        any: 'None on the label',
        night: 'Dusk to dawn',
        hours: 'Between set hours',
      }),
      earliestTime: clock('Not before'),
      latestTime: clock('Not after'),
      isToxicToBees: flag('Toxic to bees', LISTED),
      isRestrictedUse: flag('Restricted use'),
      labelId: file('Label', { heading: 'Documents' }),
      safetySheetId: file('Safety data sheet'),
    },
  },
  inventoryItems: {
    title: 'Inventory items',
    noun: 'inventory item',
    about: 'What is bought and counted: products in their packages, and supplies.',
    module,
    unique: [['name'], ['code']],
    fields: {
      code: CODE,
      itemClassId: ref('Class', 'itemClasses', NEEDED),
      materialId: ref('Material', 'materials', { ...LISTED, fixedOnceUsed: true }),
      unitId: ref('Counted in', 'units', { ...NEEDED, fixedOnceUsed: true }),
      packageQuantity: quantity('In one package'),
      packageCostCents: money('Cost of a package', LISTED),
      reorderQuantity: quantity('Reorder below', {
        ...LISTED,
        help: 'With less than this fit to use, it is among the alerts.',
      }),
      supplier: text('Supplier'),
      notes: notes('Notes'),
    },
  },
  itemClasses: {
    title: 'Item classes',
    noun: 'item class',
    about: 'Groups of inventory items.',
    module,
    fields: {
      accountCode: text('Account code', LISTED),
      isPesticide: flag('Pesticide', { ...LISTED, help: 'Its receipts need a lot number.' }),
      description: DESCRIPTION,
    },
  },
  units: {
    title: 'Units',
    noun: 'unit',
    about: 'Units of weight, volume and count.',
    module,
    unique: [['name'], ['symbol']],
    fields: {
      symbol: text('Symbol', NEEDED),
      measures: choice(
        'Measures',
        { weight: 'Weight', volume: 'Volume', count: 'Count' },
        { ...NEEDED, fixedOnceUsed: true },
      ),
    },
  },
  unitConversions: {
    title: 'Unit conversions',
    noun: 'unit conversion',
    about: 'How many of one unit make another.',
    module,
    nameOf: ({ fromUnit, toUnit, material }) =>
      `${fromUnit} to ${toUnit}${material ? `, for ${material}` : ''}`,
    unique: [['fromUnitId', 'toUnitId', 'materialId']],
    fields: {
      fromUnitId: ref('One', 'units', NEEDED),
      factor: quantity('Is', NEEDED),
      toUnitId: ref('Of', 'units', NEEDED),
      materialId: ref('Only for', 'materials', {
        ...LISTED,
        help: 'Needed for a bag, case or other count.',
      }),
    },
  },
  reconciliationVariances: {
    title: 'Reconciliation variances',
    noun: 'reconciliation variance',
    about: 'How far a count may differ from the books before it needs a reason.',
    module,
    unique: [['name'], ['itemClassId']],
    fields: {
      itemClassId: ref('For class', 'itemClasses', {
        ...LISTED,
        help: 'Empty means every other class.',
      }),
      percent: number('Tolerance', { ...NEEDED, unit: '%', most: 100 }),
      valueCents: money('But worth at most', LISTED),
    },
  },
} satisfies Record<string, MasterList>;
