import { createContext, useContext } from 'react';
import type { RequestCard } from '../../contract/forms';
import type { PublicDistrict } from '../../contract/residents';
import type { Language } from '../../domain/rules/service-requests';
import { formatDateTime } from '../../domain/time-text';
import { ApiError } from '../api/api-error';
import { ENGLISH } from './english';
import { SPANISH } from './spanish';

export const PAGES = {
  request: '/public/servicerequest',
  status: '/public/servicerequest/status',
  map: '/public/map',
  signUp: '/public/nospray',
};

export const WORDS = { en: ENGLISH, es: SPANISH };

export function explain(failure: unknown, words: typeof ENGLISH): string {
  if (!(failure instanceof ApiError) || failure.problem.status >= 500) return words.unreachable;
  const { status, errors, detail } = failure.problem;
  return words.refusals[status] ?? Object.values(errors ?? {})[0] ?? detail;
}

export const VisitContext = createContext<{ district: PublicDistrict; language: Language } | null>(
  null,
);

/** The district, and the way to speak to this visitor. */
export function useVisit() {
  const visit = useContext(VisitContext);
  if (!visit) throw new Error('This belongs on a public page.');
  const clock = { TIME_ZONE: visit.district.timeZone, LOCALE: `${visit.language}-US` };
  const when = (instant: string) => formatDateTime(instant, clock);
  return { ...visit, words: WORDS[visit.language], when };
}

/** What the district has not translated stays in English. Answers keep their English values. */
export const inSpanish = (card: RequestCard): RequestCard => ({
  ...card,
  name: card.spanishName || card.name,
  hint: card.spanishHint || card.hint,
  questions: card.questions.map((question) => ({
    ...question,
    label: question.spanishLabel || question.label,
    help: question.spanishHelp || question.help,
    options: question.options.map((option, index) => ({
      ...option,
      label: (question.spanishChoices[index] ?? '') || option.label,
    })),
  })),
});

export const SPRAY_COLOURS = { coming: '#d9480f', done: '#1c7ed6' };
