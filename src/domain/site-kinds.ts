export const SITE_KIND_LABELS = {
  point: 'Point',
  block: 'Block',
  line: 'Line',
  route: 'Route',
} as const;

export const SITE_ICON_LABELS = {
  drop: 'Water drop',
  drain: 'Drain',
  bucket: 'Bucket',
  pool: 'Swimming pool',
  tire: 'Tire',
  plant: 'Plant',
  house: 'House',
  trap: 'Trap',
  alert: 'Warning',
  tower: 'Tower',
} as const;

export const SITE_PROPERTY_LABELS = {
  habitat: 'Habitat',
  landUse: 'Land use',
  waterOrigin: 'Water origin',
} as const;
