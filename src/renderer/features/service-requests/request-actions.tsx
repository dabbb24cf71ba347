import { Button, Menu } from '@mantine/core';
import {
  IconChevronDown,
  IconCircleCheck,
  IconFileTypePdf,
  IconRestore,
  IconSend,
  IconStatusChange,
} from '@tabler/icons-react';
import { Fragment } from 'react';
import { dispatchApi, type RequestReport } from '../../../contract/dispatch';
import type { ServiceRequest } from '../../../contract/service-requests';
import { requestNumber, whyNotRestore } from '../../../domain/rules/service-requests';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { toastError } from '../../ui/toasts';
import { AssignButton } from './assign';
import { MailReportDialog, ReviewDialog, StatusDialog } from './step-dialogs';
import { TriageButtons } from './triage';

interface Props {
  request: ServiceRequest;
}

const askForStatus = (request: ServiceRequest, verb: string, isClosing = false) =>
  openDialog(`${verb} ${requestNumber(request)}`, (close) => (
    <StatusDialog request={request} isClosing={isClosing} close={close} />
  ));

export const StatusButton = ({ request }: Props) => (
  <ActionButton
    needs={dispatchApi.setStatus}
    icon={IconStatusChange}
    onClick={() => askForStatus(request, request.stage === 'closed' ? 'Reopen' : 'Status of')}
  >
    {request.stage === 'closed' ? 'Reopen' : 'Change status'}
  </ActionButton>
);

/** The steps that a request can take from where it stands. The likeliest is marked. */
export function NextSteps({ request }: Props) {
  const send = useSend();
  const { stage, assigneeId, version } = request;
  if (stage === 'pending') return <TriageButtons request={request} />;
  if (stage === 'closed') return <StatusButton request={request} />;
  if (!whyNotRestore(request))
    return (
      <ActionButton
        needs={dispatchApi.restore}
        icon={IconRestore}
        onClick={() => send(dispatchApi.restore, { params: request, body: { version } })}
      >
        Restore
      </ActionButton>
    );
  const review = (close: () => void) => <ReviewDialog request={request} close={close} />;
  return (
    <>
      <AssignButton requests={[request]} primary={stage === 'open' && !assigneeId} />
      {stage === 'open' && (
        <ActionButton
          primary={assigneeId !== null && request.operationCount > 0}
          needs={dispatchApi.askForReview}
          icon={IconSend}
          onClick={() => openDialog('Send to supervisor', review, 380)}
        >
          Ready for review
        </ActionButton>
      )}
      <ActionButton
        primary={stage === 'review'}
        needs={dispatchApi.setStatus}
        icon={IconCircleCheck}
        onClick={() => askForStatus(request, 'Close', true)}
      >
        Close
      </ActionButton>
    </>
  );
}

export function ReportMenu({ request }: Props) {
  if (!useCan()(dispatchApi.report)) return null;
  const reports: [RequestReport, string][] = [['request', 'request report']];
  if (request.hasHomeInspection) reports.push(['home-inspection', 'home inspection report']);
  const mail = (report: RequestReport, name: string) =>
    openDialog(`Mail the ${name}`, (close) => (
      <MailReportDialog request={request} report={report} close={close} />
    ));
  const save = (report: RequestReport) =>
    void download(dispatchApi.report, { params: { id: request.id, report } }).catch(toastError);
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <Button
          variant="default"
          leftSection={<IconFileTypePdf size={16} stroke={1.8} />}
          rightSection={<IconChevronDown size={14} />}
        >
          Reports
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {reports.map(([report, name]) => (
          <Fragment key={report}>
            <Menu.Item onClick={() => save(report)}>Save the {name}</Menu.Item>
            <Menu.Item onClick={() => mail(report, name)}>Mail the {name}</Menu.Item>
          </Fragment>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
