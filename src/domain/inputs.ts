/** The shapes that typed text can be held to. A form names them, and the server checks the same. */

interface Validator {
  label: string;
  /** What a finished value matches. */
  pattern: RegExp;
  message: string;
  /** What may be in the box on the way there. Other keystrokes and pastes are not taken. */
  typing?: RegExp;
}

// A sign and a point are always kept: dropping either would change the number without a word.
const decimals = (places: number): Validator => ({
  label: `Number, up to ${places} decimals`,
  pattern: new RegExp(`^-?(\\d+(\\.\\d{1,${places}})?|\\.\\d{1,${places}})$`),
  typing: new RegExp(`^-?\\d*(\\.\\d{0,${places}})?$`),
  message: `Please enter a number with up to ${places} decimals`,
});

export const VALIDATORS = {
  numeric: {
    label: 'Digits only',
    pattern: /^\d+$/,
    typing: /^\d*$/,
    message: 'Please enter digits only',
  },
  decimal2: decimals(2),
  decimal4: decimals(4),
  decimal6: decimals(6),
  decimal10: decimals(10),
  decimal20: decimals(20),
  alphanumeric: {
    label: 'Letters and digits',
    pattern: /^[\p{L}\p{M}\p{N} ._/'’-]+$/u,
    typing: /^[\p{L}\p{M}\p{N} ._/'’-]*$/u,
    message: "Please use only letters, digits, spaces and . _ / ' -",
  },
  email: {
    label: 'E-mail address',
    pattern: /^[^\s@<>(),;:"\\[\]]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u,
    typing: /^\s*[^\s<>(),;:"\\[\]]*\s*$/,
    message: 'Please enter a valid e-mail address',
  },
  phone: {
    label: 'Phone number',
    pattern: /^\+?([ ().-]*\d){7,15}[ ).-]*((x|ext\.?) ?\d{1,6})?$/i,
    message: 'Please enter a valid phone number',
  },
  url: {
    label: 'Web address',
    pattern: /^https?:\/\/[\w.-]+(:\d+)?(\/\S*)?$/,
    message: 'Please enter an http or https address',
  },
} satisfies Record<string, Validator>;
export type ValidatorName = keyof typeof VALIDATORS;

export const mayType = (name: ValidatorName, text: string) =>
  (VALIDATORS[name] as Validator).typing?.test(text) ?? true;

export const collapseSpaces = (text: string) => text.replace(/\s+/g, ' ').trim();

/** Ten digits as (239) 555-0142. Anything else stays as it was typed. */
export function formatPhone(text: string): string {
  const parts = /^1?(\d{3})(\d{3})(\d{4})$/.exec(text.replace(/^\+1|[ ().-]/g, ''));
  return parts ? `(${parts[1]}) ${parts[2]}-${parts[3]}` : text;
}

/** A comma is taken only where it separates thousands: read as a point, 1,000 ft would be 1 ft. */
const NUMBER = /^[-+]?((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)$/;
const LONGEST_NUMBER = 100;

export function parseTypedNumber(
  text: string,
  {
    allowNegative = false,
    mostDecimals = Infinity,
  }: { allowNegative?: boolean; mostDecimals?: number | undefined },
): { value: number | null; fault: string | null } {
  const typed = text.trim().replace('−', '-');
  const refuse = (fault: string | null) => ({ value: null, fault });
  if (!typed) return refuse(null);
  if (typed.length > LONGEST_NUMBER || !NUMBER.test(typed))
    return refuse('Please enter a number, such as 0.5 or 1,500');
  if (typed.startsWith('-') && !allowNegative) return refuse('Please enter 0 or more');
  if ((typed.split('.')[1]?.length ?? 0) > mostDecimals)
    return refuse(`Please use at most ${mostDecimals} decimals`);
  return { value: Number(typed.replaceAll(',', '')), fault: null };
}

/** "26.4, -81.4", as maps copy a position. */
export function parseSignedPair(text: string): { latitude: number; longitude: number } | null {
  const parts = /^\(?([-+]?\d+\.\d+)°?[,;\s]+([-+]?\d+\.\d+)°?\)?$/.exec(
    text.trim().replaceAll('−', '-'),
  );
  return parts && { latitude: Number(parts[1]), longitude: Number(parts[2]) };
}
