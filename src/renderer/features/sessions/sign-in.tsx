import {
  Anchor,
  Button,
  Divider,
  PasswordInput,
  SimpleGrid,
  Stack,
  TextInput,
} from '@mantine/core';
import { notifications } from '@mantine/notifications';
import { useEffect, useEffectEvent, useState } from 'react';
import { Link, useLocation, useNavigate, useSearchParams } from 'react-router';
import type { Problem } from '../../../contract/core/problem';
import type { Answer } from '../../../contract/core/route';
import { credentials, sessionsApi } from '../../../contract/sessions';
import { setupApi } from '../../../contract/setup';
import { useDesktopStatus } from '../../api/desktop';
import { useApi, useSend } from '../../api/hooks';
import { problemOf, request } from '../../api/request';
import { useForget } from '../../api/use-forget';
import { Doorway, DoorwayForm } from '../../ui/doorway';
import { useRecordForm } from '../../ui/form/use-record-form';
import { safeReturnUrl } from '../../ui/paths';
import { Loaded } from '../../ui/states';
import { toastError, toastSuccess } from '../../ui/toasts';
import { ConnectedTo, NoServer } from '../desktop/connected-to';
import { solveBotCheck } from '../passwords/bot-check';
import { CodeField } from '../second-factor/code-field';
import { Setup } from '../setup/setup';

function SignInForm({ needsBotCheck, demoAccounts }: Answer<typeof setupApi.state>) {
  const [send, navigate, forget] = [useSend(), useNavigate(), useForget()];
  const [params] = useSearchParams();
  const { username = '' } = (useLocation().state ?? {}) as { username?: string };
  const enter = () => {
    forget();
    void navigate(safeReturnUrl(params.get('returnUrl')), {
      replace: true,
      state: { isSignIn: true },
    });
  };
  const [asked, setAsked] = useState<Problem & { username: string }>();
  const signIn = async (body: { username: string; password: string; code?: string }) => {
    const botSolution = needsBotCheck ? await solveBotCheck() : undefined;
    const code = body.username === asked?.username ? body.code : undefined;
    try {
      await send(sessionsApi.create, { body: { ...body, code, botSolution } });
    } catch (error) {
      if (problemOf(error).needs !== 'code' || code) throw error;
      return setAsked({ ...problemOf(error), username: body.username });
    }
    notifications.clean();
    toastSuccess('Successful Authentication');
    enter();
  };
  const form = useRecordForm({
    initial: { username, password: '', code: undefined as string | undefined },
    schema: credentials,
    save: signIn,
  });

  const enterIfSignedIn = useEffectEvent(enter);
  useEffect(() => {
    const left = new AbortController();
    // A refusal here only means that nobody is signed in yet.
    request(sessionsApi.current, { signal: left.signal }).then(
      () => enterIfSignedIn(),
      () => undefined,
    );
    return () => left.abort();
  }, []);

  return (
    <Doorway title="Sign in">
      <DoorwayForm
        form={form}
        submit="Sign in"
        isIncomplete={!credentials.safeParse(form.values).success}
      >
        <TextInput
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          autoFocus={!username}
          {...form.field('username')}
          onBlur={() => form.values.username && form.touch('username')}
        />
        <PasswordInput
          label="Password"
          autoComplete="current-password"
          autoFocus={Boolean(username)}
          {...form.field('password')}
        />
        {asked?.username === form.values.username && (
          <CodeField
            enrolment={asked.enrolment}
            {...form.field('code')}
            value={form.values.code ?? ''}
          />
        )}
      </DoorwayForm>
      <Anchor component={Link} to="/forgotpassword" ta="center">
        Forgot your password?
      </Anchor>
      {demoAccounts.length > 0 && (
        <Stack gap="sm">
          <Divider label="or try the demo as" />
          <SimpleGrid cols={2} spacing={8}>
            {demoAccounts.map(({ role, ...account }) => (
              <Button
                key={role}
                variant="default"
                fw={500}
                onClick={() => void signIn(account).catch(toastError)}
              >
                {role}
              </Button>
            ))}
          </SimpleGrid>
        </Stack>
      )}
      <ConnectedTo />
    </Doorway>
  );
}

/** The first screen: sign-in, or on an empty server the choice of demo or new district. */
export function SignIn() {
  const [state, outage] = [useApi(setupApi.state, {}), useDesktopStatus()?.outage];
  if (outage && !state.current) return <NoServer cause={outage.cause} />;
  return (
    <Loaded query={state}>
      {(setup) =>
        setup.state === 'empty' ? <Setup needsCode={setup.needsCode} /> : <SignInForm {...setup} />
      }
    </Loaded>
  );
}
