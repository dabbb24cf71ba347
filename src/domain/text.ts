import { formatNumber } from './units';

/** Lower-case words without accents or punctuation, so that both databases match text alike. */
export function searchKey(text: string): string {
  // The same for plain ASCII, which is nearly all of a county's addresses, at a third of the cost.
  if (/^[ -&(-~]*$/.test(text))
    return text
      .toLowerCase()
      .replace(/[^a-z\d]+/g, ' ')
      .trim();
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** A key whose byte order puts "Marsh 9" before "Marsh 10". */
export function sortKey(text: string): string {
  return searchKey(text).replace(/\d+/g, (digits) => digits.padStart(10, '0'));
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(amount)} ${amount === 1 ? noun : plural}`;
}

/** "A, B, C and 4 more": enough to find the culprits without flooding a message. */
export function nameSome(names: readonly (string | number)[], most = 5): string {
  const shown = names.slice(0, most).map(String);
  if (names.length > most) shown.push(`${formatNumber(names.length - most)} more`);
  const last = shown.pop() ?? '';
  return shown.length > 0 ? `${shown.join(', ')} and ${last}` : last;
}

export const quoted = (name: string) => `“${name}”`;

/** Characters that neither XML nor PostgreSQL can hold. Tabs and line ends are not among them. */
// eslint-disable-next-line no-control-regex
const UNSTORABLE = /[\u0000-\u0008\u000b\u000c\u000e-\u001f\ufffe\uffff\p{Cs}]/gu;

export const withoutControls = (text: string) => text.replace(UNSTORABLE, '');

/** Cuts to a length in UTF-16 units without splitting a character. */
export const truncate = (text: string, length: number) => withoutControls(text.slice(0, length));

/** "alertMessage", "site_types" and "REC_LIMIT" as lower-case words. */
export const toWords = (key: string) => key.replace(/(?<=[a-z])(?=[A-Z])|_/g, ' ').toLowerCase();

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** A title as it is written inside a sentence. An acronym keeps its capitals. */
export const inSentence = (title: string) =>
  title.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase());

export const yesOrNo = (value: boolean) => (value ? 'Yes' : 'No');
