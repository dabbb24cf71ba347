import type { ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { HistoryRoute } from '../../../contract/core/history';
import type { Route } from '../../../contract/core/route';
import { useSession, whyNotOpen } from '../../api/session';
import { PageForm } from '../../ui/form/form';
import type { FormState } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { Narrow, Page } from '../../ui/page';
import { idsIn } from '../../ui/paths';
import { DeleteButton } from '../../ui/record-buttons';

/** The ids that a new record's address gives it, such as ?vehicleId=3. */
export function useGivenId(): (key: string) => number | null {
  const [params] = useSearchParams();
  return (key) => idsIn(params.get(key))[0] ?? null;
}

interface Props {
  api: { update: Route; remove: Route; history: HistoryRoute };
  title: string;
  parent: { label: string; to: string };
  record: { id: number; version: number; name: string } | undefined;
  form: FormState;
  badges: ReactNode;
  actions: ReactNode;
  children: ReactNode;
}

/** The frame of a maintenance job or a calibration, new or saved. */
export function UpkeepPage({ api, record, form, actions, children, ...page }: Props) {
  const [navigate, session] = [useNavigate(), useSession()];
  const leave = () => void navigate(page.parent.to, { replace: true });
  const details = (
    <PageForm
      form={form}
      cancelTo={record ? undefined : page.parent.to}
      readOnly={record && whyNotOpen(session, api.update)}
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
          {record && <DeleteButton records={[record]} route={api.remove} onDone={leave} />}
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
