import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { HistoryRoute } from '../../contract/core/history';
import type { Route } from '../../contract/core/route';
import type { Blocker } from '../../domain/rules/verdict';
import { useSession, whyNotOpen } from '../api/session';
import { PageForm } from './form/form';
import type { FormState } from './form/use-record-form';
import { WithHistory } from './history';
import { Narrow, Page } from './page';
import { DeleteButton } from './record-buttons';

interface Props {
  api: { update: Route; remove: Route; history: HistoryRoute };
  title: string;
  parent: { label: string; to: string };
  record: { id: number; version: number; name: string } | undefined;
  form: FormState;
  /** Why it can no longer be changed or deleted. */
  locked?: Blocker;
  badges?: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** The frame of a record from `defineKeptRecord`, new or saved. */
export function KeptRecordPage({ api, record, form, locked, actions, children, ...page }: Props) {
  const [navigate, session] = [useNavigate(), useSession()];
  const leave = () => void navigate(page.parent.to, { replace: true });
  const details = (
    <PageForm
      form={form}
      cancelTo={record ? undefined : page.parent.to}
      readOnly={locked ?? (record && whyNotOpen(session, api.update))}
    >
      {children}
    </PageForm>
  );
  return (
    <Page
      {...page}
      name={record?.name}
      actions={
        <>
          {actions}
          {record && (
            <DeleteButton records={[record]} route={api.remove} blocker={locked} onDone={leave} />
          )}
        </>
      }
    >
      <Narrow>
        {record ? (
          <WithHistory route={api.history} id={record.id}>
            {details}
          </WithHistory>
        ) : (
          details
        )}
      </Narrow>
    </Page>
  );
}
