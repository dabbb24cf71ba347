import { Button, Divider, PasswordInput, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useEffect, useEffectEvent } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { Answer } from '../../../contract/core/route';
import { credentials, sessionsApi } from '../../../contract/sessions';
import { setupApi } from '../../../contract/setup';
import { useApi, useSend } from '../../api/hooks';
import { request } from '../../api/request';
import { useForget } from '../../api/use-forget';
import { Doorway } from '../../ui/doorway';
import { useRecordForm } from '../../ui/form/use-record-form';
import { safeReturnUrl } from '../../ui/paths';
import { Failure, Loaded } from '../../ui/states';
import { toastError, toastSuccess } from '../../ui/toasts';
import { Setup } from '../setup/setup';

function SignInForm({ districtName, demoAccounts }: Answer<typeof setupApi.state>) {
  const [send, navigate, forget] = [useSend(), useNavigate(), useForget()];
  const [params] = useSearchParams();
  const enter = () => {
    forget();
    void navigate(safeReturnUrl(params.get('returnUrl')), { replace: true });
  };
  const signIn = async (body: { username: string; password: string }) => {
    await send(sessionsApi.create, { body });
    toastSuccess('Successful Authentication');
    enter();
  };
  const form = useRecordForm({
    initial: { username: '', password: '' },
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
    <Doorway title="Sign in" subtitle={districtName}>
      <form onSubmit={form.submit} onFocus={form.dismiss} noValidate>
        <Stack gap="sm">
          <TextInput
            label="Username"
            autoComplete="username"
            autoCapitalize="none"
            autoFocus
            {...form.field('username')}
          />
          <PasswordInput
            label="Password"
            autoComplete="current-password"
            {...form.field('password')}
          />
          {form.problem && <Failure>{form.problem.detail}</Failure>}
          <Button type="submit" h={36} mt={4} loading={form.isSaving}>
            Sign in
          </Button>
        </Stack>
      </form>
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
    </Doorway>
  );
}

/** The first screen: sign-in, or on an empty server the choice of demo or new district. */
export function SignIn() {
  return (
    <Loaded query={useApi(setupApi.state, {})}>
      {(setup) =>
        setup.state === 'empty' ? <Setup needsCode={setup.needsCode} /> : <SignInForm {...setup} />
      }
    </Loaded>
  );
}
