import type { Delivery } from '../../../contract/mail';
import { formatDateTime } from '../../../domain/time';
import { queueMail } from '../mail/operations';
import { readSettings } from '../settings/queries';
import type { Mailing } from './mailing';
import type { StoredRequest } from './queries';

const WORDS = {
  en: {
    subject: 'Service request',
    received: 'we have received it',
    appointment: 'your appointment',
    reply: 'a message for you',
    merged: 'it is being handled with another',
    closed: 'it is finished',
    number: 'The number of your request is',
    link: 'See how it stands at this private link:',
  },
  es: {
    subject: 'Solicitud de servicio',
    received: 'la hemos recibido',
    appointment: 'su cita',
    reply: 'un mensaje para usted',
    merged: 'se atiende junto con otra',
    closed: 'está terminada',
    number: 'El número de su solicitud es',
    link: 'Consulte su estado en este enlace privado:',
  },
};

type News = 'received' | 'appointment' | 'reply' | 'merged' | 'closed';

/**
 * Tells a resident, in their language. Nothing that they typed is repeated, or the public form
 * could be used to mail anything to anyone.
 */
export async function mailResident(
  write: Mailing<unknown>,
  request: StoredRequest,
  news: News,
  ...paragraphs: string[]
): Promise<Delivery | null> {
  const { id, callerEmail, language, appointmentAt, statusToken } = request;
  if (!callerEmail) return null;
  const [words, settings] = [WORDS[language], await readSettings(write.trx)];
  const clock = { TIME_ZONE: settings.TIME_ZONE, LOCALE: `${language}-US` };
  const subject = `${words.subject} ${id}: ${words[news]}`;
  const text = [
    news === 'received' ? `${words.number} ${id}.` : `${subject}.`,
    news === 'appointment' && appointmentAt && formatDateTime(appointmentAt, clock),
    ...paragraphs,
    `${words.link}\n${write.origin}/public/servicerequest/status#${statusToken}`,
    settings.DISTRICT_NAME,
  ];
  return queueMail(write, { to: callerEmail, subject, text: text.filter(Boolean).join('\n\n') });
}
