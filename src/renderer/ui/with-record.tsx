import { IconMapQuestion } from '@tabler/icons-react';
import { Fragment, type ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Answer, Arguments, Route } from '../../contract/core/route';
import { useApi } from '../api/hooks';
import { Empty, Loaded } from './states';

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
  const isId = Number.isInteger(params.id) && params.id > 0;
  const query = useApi(route, isId ? ({ params } as unknown as Arguments<R> & object) : null);
  if (!isId)
    return (
      <Empty icon={IconMapQuestion} title="No such record" isPage>
        The address may be mistyped.
      </Empty>
    );
  return (
    <Loaded query={query}>
      {(record) => <Fragment key={params.id}>{children(record)}</Fragment>}
    </Loaded>
  );
}
