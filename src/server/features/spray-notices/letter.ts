import type { Plan } from '../../../contract/plans';
import type { Settings } from '../../../contract/settings';
import { formatDateTime } from '../../../domain/time';
import { formatFeet } from '../../../domain/units';
import type { Neighbours } from './neighbours';

const WORDS = {
  en: {
    subject: 'Mosquito spraying near you',
    opening: 'We plan to spray for mosquitoes near your registered location.',
    again: 'This replaces our earlier notice of this treatment.',
    suspended: (authority: string) =>
      `A public-health emergency declared by ${authority} has suspended your opt-out. Your property may be sprayed.`,
    keptClear: (feet: string) => `The planned area keeps ${feet} away from you.`,
    bees: 'This product is toxic to bees. Please protect your hives.',
    when: 'When',
    where: 'Where',
    distance: (feet: string) => `about ${feet} from you`,
    here: 'including your location',
    how: 'How',
    product: 'Product',
    ingredients: 'Active ingredients',
    applicator: 'Applicator',
    licence: 'licence',
    kinds: { larvicide: 'Larvicide', adulticide: 'Adulticide' },
    methods: {
      hand: 'by hand',
      backpack: 'by backpack',
      atv: 'by ATV',
      truck: 'by truck',
      drone: 'by drone',
      aircraft: 'by aircraft',
    },
  },
  es: {
    subject: 'Fumigación contra mosquitos cerca de usted',
    opening: 'Planeamos fumigar contra mosquitos cerca de su ubicación registrada.',
    again: 'Este aviso reemplaza al anterior sobre este tratamiento.',
    suspended: (authority: string) =>
      `Una emergencia de salud pública declarada por ${authority} ha suspendido su exclusión. Su propiedad podría ser fumigada.`,
    keptClear: (feet: string) => `El área planificada se mantiene a ${feet} de usted.`,
    bees: 'Este producto es tóxico para las abejas. Por favor proteja sus colmenas.',
    when: 'Cuándo',
    where: 'Dónde',
    distance: (feet: string) => `a unos ${feet} de usted`,
    here: 'incluida su ubicación',
    how: 'Cómo',
    product: 'Producto',
    ingredients: 'Ingredientes activos',
    applicator: 'Aplicador',
    licence: 'licencia',
    kinds: { larvicide: 'Larvicida', adulticide: 'Adulticida' },
    methods: {
      hand: 'a mano',
      backpack: 'con mochila',
      atv: 'en vehículo todoterreno',
      truck: 'en camión',
      drone: 'con dron',
      aircraft: 'por aeronave',
    },
  },
};

export interface Announcement {
  plan: Plan;
  scheduledAt: string;
  label: {
    name: string;
    epaNumber: string;
    isToxicToBees: boolean;
    ingredients: { name: string }[];
  };
  licenceNumber: string;
  zones: string[];
  message: string;
  settings: Settings;
}

/** In the reader's language. The plan's own name is left out, as it may name a neighbour. */
export function noticeLetter(
  about: Announcement,
  reader: Neighbours['toTell'][number],
  isAgain: boolean,
) {
  const { plan, label, licenceNumber, settings } = about;
  const words = WORDS[reader.language];
  const when = formatDateTime(about.scheduledAt, { ...settings, LOCALE: `${reader.language}-US` });
  const feet = Math.round(reader.distanceFeet / 10) * 10;
  const isKeptClear = reader.doNotSpray && !reader.suspendedBy;
  const distance = feet > 0 ? words.distance(formatFeet(feet)) : !isKeptClear && words.here;
  const facts = [
    [words.when, [when]],
    [words.where, [...about.zones, distance]],
    [words.how, [`${words.kinds[plan.kind]} ${words.methods[plan.method]}`]],
    [words.product, [label.name, label.epaNumber && `EPA ${label.epaNumber}`]],
    [words.ingredients, label.ingredients.map(({ name }) => name)],
    [words.applicator, [plan.applicator, licenceNumber && `${words.licence} ${licenceNumber}`]],
  ] as const;
  const paragraphs = [
    `${words.opening}${isAgain ? ` ${words.again}` : ''}`,
    reader.isSuspended && reader.suspendedBy && words.suspended(reader.suspendedBy.authority),
    facts
      .filter(([, parts]) => parts.some(Boolean))
      .map(([name, parts]) => `${name}: ${parts.filter(Boolean).join(', ')}`)
      .join('\n'),
    isKeptClear && words.keptClear(formatFeet(reader.bufferFeet)),
    reader.kind === 'apiary' && label.isToxicToBees && words.bees,
    about.message,
    `${settings.DISTRICT_NAME}\n${settings.DISTRICT_CONTACT}`.trim(),
  ];
  return { subject: `${words.subject}: ${when}`, text: paragraphs.filter(Boolean).join('\n\n') };
}
