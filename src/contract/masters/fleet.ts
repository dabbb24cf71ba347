import {
  choice,
  CODE,
  CONTACT,
  date,
  LISTED,
  type MasterList,
  NEEDED,
  notes,
  number,
  PLACE,
  ref,
  text,
  whole,
} from './declare';

const module = 'fleet';
const NOTES = notes('Notes');
const MAKE = {
  code: { ...CODE, required: true },
  maker: text('Maker', LISTED),
  model: text('Model', LISTED),
};
const BY_CODE = [['name'], ['code']];

export const FLEET_LISTS = {
  equipment: {
    title: 'Equipment',
    noun: 'piece of equipment',
    about: 'Sprayers, spreaders and other gear.',
    module,
    unique: BY_CODE,
    fields: {
      kind: choice(
        'Kind',
        {
          ulv: 'ULV sprayer',
          liquid: 'Liquid sprayer',
          granular: 'Granule spreader',
          backpack: 'Backpack',
          drone: 'Drone',
          other: 'Other',
        },
        NEEDED,
      ),
      ...MAKE,
      serialNumber: text('Serial number'),
      assignedUserId: ref('Assigned to', 'users', LISTED),
      hours: number('Hour meter', { unit: 'h' }),
      capacityGallons: number('Tank', { unit: 'gal' }),
      capacityPounds: number('Hopper', { unit: 'lb' }),
      swathFeet: number('Swath', { unit: 'ft' }),
      purchasedOn: date('Bought', { isPast: true }),
      notes: NOTES,
    },
  },
  vehicles: {
    title: 'Vehicles',
    noun: 'vehicle',
    about: 'Trucks, ATVs, boats and aircraft. People are given vehicles on their own pages.',
    module,
    unique: BY_CODE,
    fields: {
      kind: choice(
        'Kind',
        {
          truck: 'Truck',
          car: 'Car',
          atv: 'ATV',
          boat: 'Boat',
          aircraft: 'Aircraft',
          trailer: 'Trailer',
        },
        NEEDED,
      ),
      ...MAKE,
      year: whole('Year', { least: 1900, most: 2199 }),
      plate: text('Plate or tail number', LISTED),
      serialNumber: text('VIN or serial number'),
      odometerMiles: whole('Odometer', { ...LISTED, unit: 'mi' }),
      hours: number('Hour meter', { unit: 'h' }),
      warehouseId: ref('Based at', 'warehouses'),
      notes: NOTES,
    },
  },
  vehicleEquipment: {
    title: 'Vehicle equipment',
    noun: 'mounting',
    about: 'Which equipment is mounted on which vehicle.',
    module,
    nameOf: ({ equipment, vehicle }) => `${equipment} on ${vehicle}`,
    unique: [['equipmentId', 'mountedOn']],
    ranges: [['mountedOn', 'removedOn']],
    fields: {
      vehicleId: ref('Vehicle', 'vehicles', { required: true }),
      equipmentId: ref('Equipment', 'equipment', { required: true }),
      mountedOn: date('Mounted', NEEDED),
      removedOn: date('Removed', LISTED),
    },
  },
  warehouses: {
    title: 'Warehouses',
    noun: 'warehouse',
    about: 'Where product is received and stored.',
    module,
    fields: {
      code: CODE,
      managerId: ref('Kept by', 'users', LISTED),
      ...PLACE,
      phone: CONTACT.phone,
    },
  },
  lockers: {
    title: 'Lockers',
    noun: 'locker',
    about: 'Small stores that technicians draw from.',
    module,
    fields: {
      code: CODE,
      warehouseId: ref('Warehouse', 'warehouses', NEEDED),
      assignedUserId: ref('Assigned to', 'users', LISTED),
      notes: NOTES,
    },
  },
  maintenanceTypes: {
    title: 'Maintenance types',
    noun: 'maintenance type',
    about: 'The broad kinds of upkeep.',
    module,
    fields: {
      appliesTo: choice(
        'Applies to',
        { vehicle: 'Vehicles', equipment: 'Equipment', both: 'Both' },
        NEEDED,
      ),
      description: notes('Description', LISTED),
    },
  },
  maintenanceSubTypes: {
    title: 'Maintenance sub types',
    noun: 'maintenance sub type',
    about: 'Particular jobs, and how often each falls due.',
    module,
    parent: 'maintenanceTypeId',
    unique: [['name', 'maintenanceTypeId']],
    fields: {
      maintenanceTypeId: ref('Type', 'maintenanceTypes', { ...NEEDED, fixedOnceUsed: true }),
      everyDays: whole('Every', { ...LISTED, unit: 'days', least: 1, most: 3650 }),
      everyMiles: whole('Or every', { ...LISTED, unit: 'mi', least: 1 }),
      everyHours: whole('Or after running', { ...LISTED, unit: 'h', least: 1 }),
    },
  },
} satisfies Record<string, MasterList>;
