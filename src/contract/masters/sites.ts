import { SITE_ICON_LABELS, SITE_KIND_LABELS, SITE_PROPERTY_LABELS } from '../../domain/site-kinds';
import {
  choice,
  CODE,
  colour,
  DESCRIPTION,
  flag,
  LISTED,
  type MasterList,
  NEEDED,
  notes,
  ref,
  whole,
} from './declare';

const module = 'siteLists';

export const SITE_LISTS = {
  siteTypes: {
    title: 'Site types',
    noun: 'site type',
    about: 'The kinds of site, block, line and route, and how each looks on the map.',
    module,
    parent: 'kind',
    unique: [['name', 'kind']],
    fields: {
      kind: choice('Kind', SITE_KIND_LABELS, { ...NEEDED, fixedOnceUsed: true }),
      inspectionDays: whole('Inspect every', { ...LISTED, unit: 'days', least: 1, most: 3650 }),
      colour: colour('Colour', LISTED),
      icon: choice('Icon', SITE_ICON_LABELS, LISTED),
      isAlert: flag('Alert type', { help: 'Marks a warning rather than a source.' }),
      floodsAfterRain: flag('Floods after rain', {
        help: 'Goes into the workflow after heavy rain.',
      }),
      isObstruction: flag('Obstruction', { help: 'A tower, wire or other hazard to aircraft.' }),
      description: notes('Description'),
      offersTreatment: flag('Treatment', { startsOn: true, heading: 'Operations offered' }),
      offersLarvalSurveillance: flag('Larval surveillance and sample pickup', { startsOn: true }),
      offersTraps: flag('Traps', { startsOn: true }),
      offersLandingRate: flag('Landing rate', { startsOn: true }),
      offersRainCollection: flag('Rain collection'),
    },
  },
  siteSubTypes: {
    title: 'Site sub types',
    noun: 'site sub type',
    about: 'The finer kinds within each site type.',
    module,
    parent: 'siteTypeId',
    unique: [['name', 'siteTypeId']],
    fields: {
      siteTypeId: ref('Site type', 'siteTypes', { ...NEEDED, fixedOnceUsed: true }),
      inspectionDays: whole('Inspect every', {
        ...LISTED,
        unit: 'days',
        least: 1,
        most: 3650,
        help: "Empty means the type's.",
      }),
      isImpoundment: flag('Pumps an impoundment', LISTED),
    },
  },
  siteProperties: {
    title: 'Site properties',
    noun: 'site property',
    about: 'Habitats, land uses and water origins that describe a site.',
    module,
    parent: 'category',
    unique: [['name', 'category']],
    fields: {
      category: choice('Category', SITE_PROPERTY_LABELS, { ...NEEDED, fixedOnceUsed: true }),
      description: DESCRIPTION,
    },
  },
  siteFlags: {
    title: 'Site flags',
    noun: 'site flag',
    about: 'Hazards and reminders that a technician should see before entering.',
    module,
    fields: { isHazard: flag('Hazard', LISTED), advice: notes('What to do', LISTED) },
  },
  surroundings: {
    title: 'Surroundings',
    noun: 'surrounding',
    about: 'The setting in which a bird or a sample was found.',
    module,
    fields: { code: CODE, description: DESCRIPTION },
  },
  documentTypes: {
    title: 'Site document types',
    noun: 'document type',
    about: 'The kinds of document that are kept with a site.',
    module,
    fields: {
      keepYears: whole('Keep for at least', { ...LISTED, unit: 'years', most: 200 }),
      description: DESCRIPTION,
    },
  },
} satisfies Record<string, MasterList>;
