import { Fragment, type ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Answer, Arguments, Route } from '../../contract/core/route';
import { useApi } from '../api/hooks';
import { Loaded } from './states';

interface Props<R extends Route> {
  route: R;
  /** Default: the id in the address. */
  id?: number;
  children: (record: Answer<R>) => ReactNode;
}

/** Loads one record. Another id starts afresh, so no form carries over to it. */
export function WithRecord<R extends Route>({ route, id, children }: Props<R>) {
  const inAddress = Number(useParams().id);
  const params = { id: id ?? inAddress };
  return (
    <Loaded query={useApi(route, { params } as unknown as Arguments<R> & object)}>
      {(record) => <Fragment key={params.id}>{children(record)}</Fragment>}
    </Loaded>
  );
}
