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

const LEADS =
  /^(an?|the|th(is|at|ese|ose)|its|their|your|any|each|every|no|one|(an)?other|all|both|some|more|of|in|on|to|for|by|from|and|or|select(ed)?)$/i;

/** Whether a term stands where a sentence would have it. In a name it follows or leads the rest. */
function isProse(before: string, term: string, after: string): boolean {
  if (before.lastIndexOf('“') > before.lastIndexOf('”')) return false;
  if (/(^|\. )$/.test(before)) return /^ (is|are|was|were|has|have|[a-z]+ed)\b/.test(after);
  if (/^[A-Z]/.test(term)) return false;
  const [last = '', earlier = ''] = before.trimEnd().split(' ').reverse();
  if (/^[\d,]+$/.test(last)) return !/^[A-Z]/.test(earlier);
  return LEADS.test(last) || (/^[a-z-]+$/.test(last) && LEADS.test(earlier));
}

/** A message in the district's words. It may hold names, such as “Tamsen Zone”, and those stay. */
export function relabelMessage(message: string, labels: Labels): string {
  if (!labels.CUSTOM_LABELS) return message;
  return message.replace(TERM, (whole, article: string = '', term: string, _, start: number) => {
    const before = message.slice(0, start) + article;
    return isProse(before, term, message.slice(start + whole.length))
      ? relabel(whole, labels)
      : whole;
  });
}
