import type { Migration } from '../schema-terms';
import { listTerms, rowsOf } from './list-terms';

const UNITS = rowsOf(`Ounce, oz, weight; Pound, lb, weight; Gram, g, weight; Kilogram, kg, weight;
  Fluid ounce, fl oz, volume; Pint, pt, volume; Quart, qt, volume; Gallon, gal, volume;
  Milliliter, mL, volume; Liter, L, volume; Each, ea, count; Bag, bag, count; Case, case, count`);

const CONVERSIONS = [
  [2, 1, 16],
  [2, 3, 453.59237],
  [4, 3, 1000],
  [6, 5, 16],
  [7, 5, 32],
  [8, 5, 128],
  [8, 9, 3785.411784],
  [10, 9, 1000],
] as const;

export const stockLists: Migration = (t) => {
  const { list, text, word, whole, real, scaled, flag, day, ref, limit, seed } = listTerms(t);
  return [
    list('units', text('symbol'), word('measures')),
    seed('units', 'symbol, measures', UNITS),
    list(
      'materials',
      text('maker', 'epa_number'),
      word('kind', 'time_of_day', 'earliest_time', 'latest_time'),
      ref('unit', 'units'),
      real('pounds_per_gallon'),
      whole('residual_days'),
      limit(
        'low_rate',
        'high_rate',
        'least_wind_mph',
        'most_wind_mph',
        'least_fahrenheit',
        'most_fahrenheit',
        'retreatment_days',
      ),
      flag('is_toxic_to_bees', 'is_restricted_use'),
      ref('label', 'uploads'),
      ref('safety_sheet', 'uploads'),
    ),
    `create table material_ingredients (
      id ${t.id},
      material_id integer not null references materials (id) on delete cascade,
      ${[...text('name'), ...real('percent', 'pounds_per_gallon'), ...limit('yearly_pounds_per_acre')].join(', ')}
    )`,
    list('item_classes', text('account_code', 'description'), flag('is_pesticide')),
    seed('item_classes', 'is_pesticide', [
      ['Larvicides', true],
      ['Adulticides', true],
      ['Carriers and oils', false],
      ['Trap supplies', false],
      ['Protective equipment', false],
    ]),
    list(
      'inventory_items',
      text('code', 'supplier', 'notes'),
      ref('item_class', 'item_classes'),
      ref('material', 'materials'),
      ref('unit', 'units'),
      scaled('package_quantity', 'package_cost_cents', 'reorder_quantity'),
    ),
    list(
      'unit_conversions',
      ref('from_unit', 'units'),
      ref('to_unit', 'units'),
      scaled('factor'),
      ref('material', 'materials'),
    ),
    seed(
      'unit_conversions',
      'from_unit_id, to_unit_id, factor',
      CONVERSIONS.map(([from, to, factor]) => [
        `${UNITS[from - 1]?.[0]} to ${UNITS[to - 1]?.[0]}`,
        from,
        to,
        Math.round(factor * 1e6),
      ]),
    ),
    list(
      'reconciliation_variances',
      ref('item_class', 'item_classes'),
      real('percent'),
      scaled('value_cents'),
    ),
    seed('reconciliation_variances', 'percent, value_cents', [['Usual tolerance', 2, 5000]]),
    list(
      'warehouses',
      text('code', 'address', 'phone'),
      ref('manager', 'users'),
      real('latitude', 'longitude'),
    ),
    list(
      'lockers',
      text('code', 'notes'),
      ref('warehouse', 'warehouses'),
      ref('assigned_user', 'users'),
    ),
    list(
      'equipment',
      word('kind'),
      text('code', 'maker', 'model', 'serial_number', 'notes'),
      ref('assigned_user', 'users'),
      real('hours', 'capacity_gallons', 'capacity_pounds', 'swath_feet'),
      day('purchased_on'),
    ),
    list(
      'vehicles',
      word('kind'),
      text('code', 'maker', 'model', 'plate', 'serial_number', 'notes'),
      whole('year', 'odometer_miles'),
      real('hours'),
      ref('warehouse', 'warehouses'),
    ),
    `create table user_vehicles (
      user_id integer not null references users (id),
      vehicle_id integer not null references vehicles (id),
      primary key (user_id, vehicle_id)
    )`,
    list(
      'vehicle_equipment',
      ref('vehicle', 'vehicles'),
      ref('equipment', 'equipment'),
      day('mounted_on', 'removed_on'),
    ),
    list('maintenance_types', word('applies_to'), text('description')),
    seed(
      'maintenance_types',
      'applies_to',
      rowsOf('Service, both; Repair, both; Inspection, both'),
    ),
    list(
      'maintenance_sub_types',
      ref('maintenance_type', 'maintenance_types'),
      whole('every_days', 'every_miles', 'every_hours'),
    ),
    seed('maintenance_sub_types', 'maintenance_type_id, every_days, every_miles, every_hours', [
      ['Oil change', 1, 180, 5000, null],
      ['Tire rotation', 1, null, 7500, null],
      ['Flush and clean nozzles', 1, null, null, 50],
      ['Safety inspection', 3, 365, null, null],
    ]),
    list(
      'standard_treatments',
      ref('material', 'materials'),
      word('method', 'per'),
      scaled('quantity'),
      ref('unit', 'units'),
      ref('site_type', 'site_types'),
      ref('equipment', 'equipment'),
      text('instructions'),
    ),
  ];
};
