import type { NoSprayEntry } from '../../../contract/no-spray';
import { formatDay } from '../../../domain/time';
import { formatFeet } from '../../../domain/units';
import type { Write } from '../../records/write';
import { queueMail } from '../mail/operations';
import { readSettings } from '../settings/queries';

const WORDS = {
  en: {
    subject: 'No-spray registry',
    pending: 'We have your sign-up. It takes effect once our staff have confirmed it.',
    confirmed: 'Your entry is confirmed.',
    declined: 'We could not confirm your sign-up.',
    withdrawn: 'Your entry has been withdrawn.',
    doNotSpray: (feet: string) => `Planned spraying will keep ${feet} away.`,
    adulticideOnly: 'This applies to spraying for adult mosquitoes, not to larvicides.',
    isCourtesy: 'A declared public-health emergency can suspend this. We would tell you first.',
    notify: 'We will tell you before planned spraying nearby.',
    expires: (day: string) => `It lasts until ${day}. Please contact us to renew it.`,
  },
  es: {
    subject: 'Registro de no fumigación',
    pending: 'Recibimos su inscripción. Entrará en vigor cuando nuestro personal la confirme.',
    confirmed: 'Su inscripción está confirmada.',
    declined: 'No pudimos confirmar su inscripción.',
    withdrawn: 'Su inscripción ha sido retirada.',
    doNotSpray: (feet: string) => `Las fumigaciones planificadas se mantendrán a ${feet}.`,
    adulticideOnly: 'Esto se aplica a la fumigación contra mosquitos adultos, no a larvicidas.',
    isCourtesy: 'Una emergencia de salud pública puede suspenderlo. Le avisaríamos antes.',
    notify: 'Le avisaremos antes de una fumigación planificada cerca.',
    expires: (day: string) => `Vence el ${day}. Contáctenos para renovarla.`,
  },
};

/** Nothing typed on the public form is repeated, or the form could mail anything to anyone. */
export async function mailRegistrant(write: Write<unknown>, entry: NoSprayEntry): Promise<void> {
  const { email, language, status, doNotSpray, expiresOn } = entry;
  if (!email) return;
  const [words, settings] = [WORDS[language], await readSettings(write.trx)];
  const terms = [
    doNotSpray && words.doNotSpray(formatFeet(entry.bufferFeet)),
    doNotSpray && entry.isCourtesy && words.isCourtesy,
    entry.notify && words.notify,
    entry.adulticideOnly && words.adulticideOnly,
    expiresOn && words.expires(formatDay(expiresOn, { ...settings, LOCALE: `${language}-US` })),
  ];
  const paragraphs = [
    words[status],
    status === 'confirmed' ? terms.filter(Boolean).join(' ') : entry.statusReason,
    `${settings.DISTRICT_NAME}\n${settings.DISTRICT_CONTACT}`,
  ];
  await queueMail(write, {
    to: email,
    subject: `${words.subject}: ${settings.DISTRICT_NAME}`,
    text: paragraphs.filter(Boolean).join('\n\n'),
  });
}
