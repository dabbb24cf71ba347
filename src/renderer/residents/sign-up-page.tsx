import {
  Alert,
  Button,
  Checkbox,
  Input,
  Radio,
  Stack,
  Text,
  Textarea,
  TextInput,
  Title,
} from '@mantine/core';
import { type ChangeEvent, type SyntheticEvent, useEffect, useState } from 'react';
import { VALIDATORS } from '../../domain/inputs';
import { ApiError } from '../api/api-error';
import { call, passBotCheck } from './api';
import { PlacePicker } from './place-picker';
import { SIGN_UP_WORDS } from './sign-up-words';
import { explain, useVisit } from './visit';

const BLANK = {
  kind: '',
  doNotSpray: true,
  notify: true,
  address: '',
  latitude: null as number | null,
  longitude: null as number | null,
  contactName: '',
  phone: '',
  email: '',
  notes: '',
};
type Values = typeof BLANK;

function useFaults(values: Values) {
  const { words, language } = useVisit();
  const own = SIGN_UP_WORDS[language].faults;
  const isWrong = (key: 'phone' | 'email') =>
    values[key].trim() !== '' && !VALIDATORS[key].pattern.test(values[key].trim());
  const faults = {
    kind: !values.kind && own.kind,
    asks: !values.doNotSpray && !values.notify && own.asks,
    address: !values.address.trim() && values.latitude === null && words.faults.address,
    contactName: !values.contactName.trim() && own.contactName,
    phone: isWrong('phone')
      ? words.faults.callerPhone
      : !(values.phone + values.email).trim() && own.reach,
    email: isWrong('email') && words.faults.callerEmail,
  };
  return Object.fromEntries(Object.entries(faults).filter(([, fault]) => fault)) as Partial<
    Record<string, string>
  >;
}

function SignUpForm({ onSent }: { onSent: () => void }) {
  const { words, language } = useVisit();
  const own = SIGN_UP_WORDS[language];
  const [values, setValues] = useState(BLANK);
  const [intakeKey] = useState(() => crypto.getRandomValues(new Uint32Array(6)).join('-'));
  const [tries, setTries] = useState(0);
  const [{ isBusy, failure }, setSending] = useState<{ isBusy?: boolean; failure?: unknown }>({});
  const all = useFaults(values);
  const faults = tries > 0 ? all : {};
  const isUnplaced = failure instanceof ApiError && failure.problem.errors?.address !== undefined;
  useEffect(
    () =>
      document.querySelector('.mantine-InputWrapper-error')?.scrollIntoView({ block: 'center' }),
    [tries],
  );
  const set = (changes: Partial<Values>) => setValues((before) => ({ ...before, ...changes }));
  const typed = (key: 'contactName' | 'phone' | 'email' | 'notes', maxLength: number) => ({
    maxLength,
    value: values[key],
    error: faults[key],
    onChange: (event: ChangeEvent<{ value: string }>) => set({ [key]: event.currentTarget.value }),
  });

  async function send(event: SyntheticEvent) {
    event.preventDefault();
    setTries(tries + 1);
    if (isBusy || Object.keys(all).length > 0) return;
    setSending({ isBusy: true });
    try {
      await call('signUp', {
        body: { ...values, language, intakeKey, botSolution: await passBotCheck() },
      });
      onSent();
    } catch (error) {
      setSending({ failure: error });
    }
  }

  return (
    <Stack
      renderRoot={(props) => <form {...props} noValidate onSubmit={(event) => void send(event)} />}
    >
      <Radio.Group
        label={own.kind}
        value={values.kind}
        error={faults.kind}
        onChange={(kind) => set({ kind })}
      >
        <Stack gap="sm" my={8}>
          {Object.entries(own.kinds).map(([kind, label]) => (
            <Radio key={kind} value={kind} label={label} />
          ))}
        </Stack>
      </Radio.Group>
      <Input.Wrapper label={own.asks} labelElement="div" error={faults.asks}>
        <Stack gap="sm" my={8}>
          {(['doNotSpray', 'notify'] as const).map((key) => (
            <Checkbox
              key={key}
              label={own[key]}
              checked={values[key]}
              onChange={() => set({ [key]: !values[key] })}
            />
          ))}
        </Stack>
      </Input.Wrapper>
      <Title order={2}>{words.where}</Title>
      <PlacePicker place={values} error={faults.address} pinHint={own.pinHint} onChange={set} />
      <Textarea label={words.description} autosize minRows={2} {...typed('notes', 1000)} />
      <Title order={2} mt="sm">
        {words.who}
      </Title>
      <TextInput label={words.name} autoComplete="name" {...typed('contactName', 100)} />
      <TextInput label={words.phone} type="tel" autoComplete="tel" {...typed('phone', 30)} />
      <TextInput
        label={words.email}
        description={own.emailHint}
        type="email"
        autoComplete="email"
        {...typed('email', 254)}
      />
      {Object.keys(faults).length > 0 && <Alert color="red">{words.faults.marked}</Alert>}
      {failure !== undefined && (
        <Alert color="red">{isUnplaced ? own.faults.unplaced : explain(failure, words)}</Alert>
      )}
      <Button type="submit" loading={isBusy === true}>
        {own.send}
      </Button>
      <Text size="xs" c="dimmed" ta="center">
        {words.privacy}
      </Text>
    </Stack>
  );
}

export default function SignUpPage() {
  const { district, words, language } = useVisit();
  const [isSent, setSent] = useState(false);
  const own = SIGN_UP_WORDS[language];
  return (
    <Stack pb="xl">
      <div>
        <Title order={1}>{words.signUp}</Title>
        {!isSent && <Text c="dimmed">{district.takesSignUps ? own.welcome : own.closed}</Text>}
      </div>
      {isSent ? (
        <Alert color="green" title={own.thanks}>
          {own.next}
        </Alert>
      ) : (
        district.takesSignUps && <SignUpForm onSent={() => setSent(true)} />
      )}
    </Stack>
  );
}
