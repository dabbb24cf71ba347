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
