import { useEffect, useState } from 'react';
import { useDispatch } from 'react-redux';
import { useNavigate } from 'react-router';
import { sessionsApi } from '../../../contract/sessions';
import { problemOf, request } from '../../api/request';
import { useForget } from '../../api/use-forget';
import { workspaceActions } from '../../map/workspace/workspace-slice';
import { Doorway } from '../../ui/doorway';
import { Failure } from '../../ui/states';

export function SignOut() {
  const [dispatch, navigate, forget] = [useDispatch(), useNavigate(), useForget()];
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(() => {
    const leave = () => {
      sessionStorage.clear();
      dispatch(workspaceActions.reset());
      forget();
      void navigate('/signin', { replace: true });
    };
    request(sessionsApi.end).then(leave, (error: unknown) => {
      const { status, detail } = problemOf(error);
      if (status === 401) leave();
      else setFailure(detail);
    });
  }, [dispatch, navigate, forget]);
  return (
    failure && (
      <Doorway title="Still signed in" subtitle="Dipper could not sign you out">
        <Failure onRetry={() => location.reload()}>{failure}</Failure>
      </Doorway>
    )
  );
}
