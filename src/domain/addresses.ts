const SHORT_FORMS: Record<string, string> = {
  street: 'st',
  avenue: 'ave',
  road: 'rd',
  drive: 'dr',
  lane: 'ln',
  court: 'ct',
  boulevard: 'blvd',
  circle: 'cir',
  place: 'pl',
  terrace: 'ter',
  highway: 'hwy',
  parkway: 'pkwy',
};

/** An address as counties list them: the kind of street shortened, and no state, ZIP or country. */
export const asListed = (address: string) =>
  address
    .replace(/[\s,]+(USA?|United States)\s*$/i, '')
    .replace(/(,\s*[a-z]{2})?[\s,]+\d{5}(-\d{4})?\s*$|,\s*[a-z]{2}\s*$/i, '')
    .replace(/[a-z]+/gi, (word) =>
      Object.hasOwn(SHORT_FORMS, word.toLowerCase())
        ? (SHORT_FORMS[word.toLowerCase()] ?? word)
        : word,
    );
