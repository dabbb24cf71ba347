import { useEffect, useState } from 'react';
import type { Problem } from '../../contract/core/problem';
import { type Answer, API_ROOT } from '../../contract/core/route';
import type { noSprayApi } from '../../contract/no-spray';
import type { residentsApi } from '../../contract/residents';
import { ApiError } from '../api/api-error';
import { type Challenge, solveChallenge } from '../api/solve-challenge';

type Api = typeof residentsApi & Pick<typeof noSprayApi, 'signUp'>;

/** The contract's own objects would bring zod and the staff's schemas, so only its types are used. */
const PATHS: { [Name in keyof Api]: Api[Name]['path'] } = {
  district: '/public/district',
  addresses: '/public/addresses',
  lookUp: '/public/addresses/lookups',
  basemap: '/public/basemap',
  submit: '/public/service-requests',
  progress: '/public/service-requests/:token',
  addPhoto: '/public/service-requests/:token/photos',
  positives: '/public/positives',
  sprayings: '/public/treatments',
  signUp: '/public/no-spray-sign-ups',
};

async function ask(path: string, body?: object): Promise<unknown> {
  const isFile = body instanceof Blob;
  const response = await fetch(
    API_ROOT + path,
    body && {
      method: 'POST',
      body: isFile ? body : JSON.stringify(body),
      headers: { 'content-type': isFile ? 'application/octet-stream' : 'application/json' },
    },
  );
  const answer: unknown = await response.json();
  if (!response.ok) throw new ApiError(answer as Problem);
  return answer;
}

interface Parts {
  token?: string;
  search?: string;
  body?: object;
}

export function call<Name extends keyof Api>(name: Name, { token = '', search, body }: Parts = {}) {
  const query = search ? `?${new URLSearchParams({ search })}` : '';
  const path = PATHS[name].replace(':token', encodeURIComponent(token));
  return ask(path + query, body) as Promise<Answer<Api[Name]>>;
}

export const passBotCheck = async () =>
  solveChallenge((await ask('/bot-challenges', {})) as Challenge);

/** Reads a route when the page opens, and again whenever the reader comes back to it. */
export function useAnswer<Name extends keyof Api>(name: Name, token?: string) {
  const [state, setState] = useState<{ answer?: Answer<Api[Name]>; failure?: unknown }>({});
  useEffect(() => {
    const read = () =>
      void call(name, { token }).then(
        (answer) => setState({ answer }),
        (failure: unknown) => setState((before) => (before.answer ? before : { failure })),
      );
    const onReturn = () => !document.hidden && read();
    read();
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [name, token]);
  return { ...state, setAnswer: (answer: Answer<Api[Name]>) => setState({ answer }) };
}
