export const CONTACT_ROLE_LABELS = {
  owner: 'Owner',
  tenant: 'Tenant',
  manager: 'Manager',
  keyholder: 'Keyholder',
  other: 'Other',
} as const;
export type ContactRole = keyof typeof CONTACT_ROLE_LABELS;

export const CONTACT_WAY_LABELS = {
  phone: 'Phone call',
  text: 'Text message',
  email: 'E-mail',
  letter: 'Letter',
} as const;
type ContactWay = keyof typeof CONTACT_WAY_LABELS;

interface Reachable {
  firstName: string;
  lastName: string;
  organisation: string;
  phone: string;
  otherPhone: string;
  email: string;
  mailingAddress: string;
  preferredWay: ContactWay | null;
}

/** A contact is a person, an organisation, or a person at one. */
export const contactName = ({ firstName, lastName, organisation }: Reachable) =>
  `${firstName} ${lastName}`.trim() || organisation.trim();

/** What a contact lacks as a whole, by field. */
export function contactFaults(contact: Reachable): Record<string, string> {
  const { preferredWay: way, phone, otherPhone, email, mailingAddress } = contact;
  const faults: Record<string, string> = {};
  if (!contactName(contact)) faults.firstName = 'Please enter a name or an organisation';
  if ((way === 'phone' || way === 'text') && !phone && !otherPhone)
    faults.phone = 'Please enter the number that they prefer to be reached on';
  if (way === 'email' && !email) faults.email = 'Please enter their e-mail address';
  if (way === 'letter' && !mailingAddress)
    faults.mailingAddress = 'Please enter their mailing address';
  return faults;
}
