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

/** Most pressing first. A priority is stored as its place here, counted from 1. */
export const PRIORITY_LABELS = { high: 'High', normal: 'Normal', low: 'Low' } as const;
export type Priority = keyof typeof PRIORITY_LABELS;
export const PRIORITIES = Object.keys(PRIORITY_LABELS) as Priority[];
export const priorityRank = (priority: Priority) => PRIORITIES.indexOf(priority) + 1;
