import type { AllSettings } from '../../../contract/settings';
import { InputError, messageOf } from '../../../domain/input-error';
import { checkReach } from '../../services/outside';

const TIMEOUT_MILLISECONDS = 15_000;

export async function sendBySmtp(
  services: { offline: boolean },
  settings: AllSettings,
  mail: {
    to: string;
    subject: string;
    text: string;
    attachments?: { filename: string; content: Buffer }[];
  },
): Promise<void> {
  const { SMTP_HOST: host, SMTP_SECURITY: security, SMTP_USERNAME: user, MAIL_FROM } = settings;
  if (!host || !MAIL_FROM) throw new InputError('Save a mail server and a sender first.');
  checkReach(services, host);
  const { createTransport } = await import('nodemailer');
  await createTransport({
    host,
    port: settings.SMTP_PORT,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    ...(user && { auth: { user, pass: settings.SMTP_PASSWORD } }),
    connectionTimeout: TIMEOUT_MILLISECONDS,
    greetingTimeout: TIMEOUT_MILLISECONDS,
    socketTimeout: 2 * TIMEOUT_MILLISECONDS,
    disableFileAccess: true,
    disableUrlAccess: true,
  })
    .sendMail({ ...mail, from: { name: settings.DISTRICT_NAME, address: MAIL_FROM } })
    .catch((error: unknown) => {
      const { code, syscall, command } = error as NodeJS.ErrnoException & { command?: string };
      const isDown =
        syscall === 'connect' || code === 'EDNS' || (code === 'ETIMEDOUT' && command === 'CONN');
      if (!isDown) throw error;
      const place = `The mail server at ${host}, port ${settings.SMTP_PORT},`;
      throw new InputError(`${place} cannot be reached: ${messageOf(error)}.`);
    });
}
