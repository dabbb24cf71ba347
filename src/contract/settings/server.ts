import { labelOptions } from '../../domain/forms/fields';
import { keyOf, shaped, text, whole } from '../core/fields';
import { MOST_PAGE_SIZE } from '../core/list';
import { setting, toggle } from './declare';

const SECURITY = {
  starttls: 'STARTTLS, usually port 587',
  tls: 'TLS, usually port 465',
  none: 'None, on a trusted network',
};
const isPrivate = true;
const host = text(254).regex(/^[\w.:-]*$/, 'Please enter a host name, such as smtp.example.org');

export const MAIL = {
  SMTP_HOST: setting('Mail server', 'Until one is set, mail waits in the outbox.', host, '', {
    isPrivate,
  }),
  SMTP_PORT: setting('Port', 'The port that the mail server listens on.', whole(1, 65_535), 587, {
    isPrivate,
  }),
  SMTP_SECURITY: setting(
    'Encryption',
    'With STARTTLS, a server that cannot encrypt is refused.',
    keyOf(SECURITY),
    'starttls',
    { isPrivate, displayType: 'radiobutton', options: labelOptions(SECURITY) },
  ),
  SMTP_USERNAME: setting(
    'Username',
    'Leave it empty if the mail server needs no sign-in.',
    text(254),
    '',
    { isPrivate },
  ),
  SMTP_PASSWORD: setting('Password', 'It is never shown again.', text(500), '', {
    isPrivate,
    input: 'password',
  }),
  MAIL_FROM: setting(
    'Sender',
    'The address that mail comes from, and that replies go to.',
    shaped('email'),
    '',
    { isPrivate, validators: ['email'] },
  ),
  PUBLIC_URL: setting(
    "Dipper's own address",
    'Links in mail start with it, as in https://dipper.example.org.',
    shaped('url', 200),
    '',
    { isPrivate },
  ),
};

const CUT_SHORT = 'A longer list is cut here, and says how many rows were left out.';

export const LISTS = {
  REC_LIMIT: setting(
    'Page length',
    'How many records a list shows at a time.',
    whole(1, MOST_PAGE_SIZE),
    400,
    { unit: 'rows' },
  ),
  EXCEL_MAX_LIMIT: setting('CSV and Excel limit', CUT_SHORT, whole(1, 200_000), 10_000, {
    unit: 'rows',
  }),
  PDF_MAX_LIMIT: setting('PDF limit', CUT_SHORT, whole(1, 5000), 100, { unit: 'rows' }),
};

export const SIGN_IN = {
  SESSION_IDLE_MINUTES: setting(
    'Ends after being idle for',
    'Unsaved forms are kept for the next sign-in.',
    whole(5, 10_080),
    120,
    { unit: 'minutes' },
  ),
  SESSION_MAX_HOURS: setting(
    'Ends in any case after',
    'However busy the user has been.',
    whole(1, 720),
    16,
    { unit: 'hours' },
  ),
  BEHIND_PROXY: toggle(
    'Behind a proxy',
    'Staff and residents are then told apart by the last address in X-Forwarded-For, which your proxy must add.',
    false,
  ),
};

export const BACKUPS = {
  NIGHTLY_BACKUP: toggle(
    'Back up every night',
    'A server that is off at the hour does it when it is next on. A demo never does.',
    true,
  ),
  BACKUP_HOUR: setting('At the hour', 'From 0 to 23, on the district’s clock.', whole(0, 23), 2),
  BACKUP_KEPT_DAYS: setting(
    'Keep backups for',
    'Older ones are removed, but only after a new one has been verified.',
    whole(1, 3660),
    14,
    { unit: 'days' },
  ),
};
