/** The words that a district may replace with its own. */
const TERMS = {
  subzone: 'LABEL_SUB_ZONE',
  zone: 'LABEL_ZONE',
  block: 'LABEL_BLOCK',
  route: 'LABEL_ROUTE',
  site: 'LABEL_SITE',
} as const;

export type Labels = Record<(typeof TERMS)[keyof typeof TERMS], string> & {
  CUSTOM_LABELS: boolean;
};

const TERM = /(?<!time )\b(sub[ -]?zone|zone|(?:site )?block|route|site)(s?)\b/gi;

/** One of Dipper's own headings in the district's words. Never give it what a user typed. */
export function relabel(heading: string, labels: Labels): string {
  if (!labels.CUSTOM_LABELS) return heading;
  return heading.replace(TERM, (whole, term: string, plural: string) => {
    const key = term.toLowerCase().replace(/^site |[ -]/g, '') as keyof typeof TERMS;
    const [one = '', many = `${one}s`] = labels[TERMS[key]].split('/').map((word) => word.trim());
    if (!one) return whole;
    const word = plural ? many : one;
    if (word === word.toUpperCase() || one === one.toUpperCase()) return word;
    return (
      (/^[A-Z]/.test(term) ? word.charAt(0).toUpperCase() : word.charAt(0).toLowerCase()) +
      word.slice(1)
    );
  });
}
