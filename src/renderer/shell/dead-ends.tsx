import { Button } from '@mantine/core';
import { IconAlertTriangle, IconLock, IconMapQuestion, IconTool } from '@tabler/icons-react';
import { Link, useLocation, useRouteError } from 'react-router';
import { messageOf } from '../../domain/input-error';
import { Empty } from '../ui/states';

const goHome = (
  <Button component={Link} to="/app" variant="default">
    Back to the start
  </Button>
);

const useReason = () => (useLocation().state as { reason?: string } | null)?.reason;

export function AccessDenied() {
  return (
    <Empty icon={IconLock} title="Access Denied" action={goHome} isPage>
      Unauthorized Access. {useReason()}
    </Empty>
  );
}

export function UnderMaintenance() {
  return (
    <Empty icon={IconTool} title="Under maintenance" action={goHome} isPage>
      {useReason() ?? 'This part of Dipper is closed for now.'} Please try again later.
    </Empty>
  );
}

export function NotFound() {
  return (
    <Empty icon={IconMapQuestion} title="No such page" action={goHome} isPage>
      The address may be mistyped or out of date.
    </Empty>
  );
}

export function Crash() {
  const reload = <Button onClick={() => location.reload()}>Reload</Button>;
  return (
    <Empty icon={IconAlertTriangle} title="This screen failed" action={reload} isPage>
      {messageOf(useRouteError())}
    </Empty>
  );
}
