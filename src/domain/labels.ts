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

const TERM = /(?<!time )\b(an? )?(sub[ -]?zone|zone|(?:site )?block|route|site)(s?)\b/gi;

/** One of Dipper's own headings in the district's words. Never give it what a user typed. */
export function relabel(heading: string, labels: Labels): string {
  if (!labels.CUSTOM_LABELS) return heading;
  return heading.replace(
    TERM,
    (whole, article: string | undefined, term: string, plural: string) => {
      const key = term.toLowerCase().replace(/^site |[ -]/g, '') as keyof typeof TERMS;
      const [one = '', many = `${one}s`] = labels[TERMS[key]].split('/').map((word) => word.trim());
      if (!one) return whole;
      const word = plural ? many : one;
      const lead = article ? `${article.charAt(0)}${/^[aeio]/i.test(word) ? 'n' : ''} ` : '';
      if (one === one.toUpperCase()) return lead + word;
      const initial = word.charAt(0)[/^[A-Z]/.test(term) ? 'toUpperCase' : 'toLowerCase']();
      return lead + initial + word.slice(1);
    },
  );
}
