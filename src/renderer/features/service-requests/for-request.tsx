import { Text } from '@mantine/core';
import { serviceRequestsApi } from '../../../contract/service-requests';
import { useApi } from '../../api/hooks';
import { useCan } from '../../api/session';
import { LinkTo } from '../../ui/link-to';
import { paths } from '../../ui/paths';
import { titleOf } from './request-status';

/** Above an operation's form: the request that it answers. */
export function ForRequest({ id }: { id: number }) {
  const route = serviceRequestsApi.get;
  const request = useApi(route, useCan()(route) ? { params: { id } } : null).current;
  if (!request) return null;
  return (
    <Text>
      For <LinkTo to={paths.serviceRequest(id)}>{titleOf(request)}</LinkTo>
      <Text span c="dimmed">
        {' '}
        · {[request.type, request.description].filter(Boolean).join(': ')}
      </Text>
    </Text>
  );
}
