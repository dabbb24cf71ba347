import { Alert, Button, Checkbox, Stack, Text, Textarea, TextInput, Title } from '@mantine/core';
import { type ChangeEvent, type SyntheticEvent, useEffect, useState } from 'react';
import type { Reported } from '../../contract/service-requests';
import { checkAnswers, underAnswers } from '../../domain/forms/answers';
import { askedOf, selectionOf } from '../../domain/forms/type-selection';
import { VALIDATORS } from '../../domain/inputs';
import { MOST_PHOTOS, requestFaults } from '../../domain/rules/service-requests';
import { isAskedOf, RequestCards } from '../ui/dynamic/request-cards';
import { call, passBotCheck } from './api';
import { type Photo, PhotoPicker, Thumbnails } from './photo-picker';
import { PlacePicker } from './place-picker';
import { explain, inSpanish, useVisit } from './visit';

export interface Receipt {
  token: string;
  hasLostPhotos: boolean;
}

type Values = Omit<Reported, 'language'>;

const BLANK: Values = {
  typeIds: [],
  answers: {},
  description: '',
  address: '',
  latitude: null,
  longitude: null,
  mayEnter: false,
  hasDog: false,
  accessNotes: '',
  isAnonymous: false,
  callerName: '',
  callerPhone: '',
  callerEmail: '',
};

/** What will be sent, without the types that are reported elsewhere, and what is wrong with it. */
function useChecked(values: Values) {
  const { district, language, words } = useVisit();
  const cards = language === 'es' ? district.cards.map(inSpanish) : district.cards;
  const typeIds = values.typeIds.filter((id) =>
    cards.some((card) => card.id === id && isAskedOf(card, true)),
  );
  const { questions, answers } = askedOf(cards, { ...values, typeIds });
  const fits = (text: string, shape: 'phone' | 'email') =>
    !text.trim() || VALIDATORS[shape].pattern.test(text.trim());
  const wrong = [
    ...Object.keys(requestFaults(values)),
    typeIds.length === 0 && 'typeIds',
    !fits(values.callerPhone, 'phone') && 'callerPhone',
    !fits(values.callerEmail, 'email') && 'callerEmail',
  ];
  const unanswered = Object.entries(underAnswers(checkAnswers(questions, answers).errors));
  const faults: Record<string, string | undefined> = Object.fromEntries([
    ...Object.entries(words.faults).filter(([key]) => wrong.includes(key)),
    ...unanswered.map(
      ([key, message]) => [key, language === 'en' ? message : words.faults.answer] as const,
    ),
  ]);
  const isElsewhere = typeIds.length === 0 && values.typeIds.length > 0;
  return { cards, faults, isElsewhere, body: { ...values, typeIds, answers, language } };
}

export function RequestForm({ onSent }: { onSent: (receipt: Receipt) => void }) {
  const { district, words } = useVisit();
  const [values, setValues] = useState(BLANK);
  const [photos, setPhotos] = useState<Photo[]>([]);
  const [intakeKey] = useState(() => crypto.getRandomValues(new Uint32Array(6)).join('-'));
  const [tries, setTries] = useState(0);
  const [sending, setSending] = useState<{ isBusy?: boolean; failure?: unknown }>({});
  const { cards, faults: all, isElsewhere, body } = useChecked(values);
  const faults = tries > 0 ? all : {};
  useEffect(() => {
    const first = document.querySelector<HTMLElement>('[data-fault], .mantine-InputWrapper-error');
    first?.scrollIntoView({ block: 'center' });
  }, [tries]);
  const set = (changes: Partial<Values>) => setValues((before) => ({ ...before, ...changes }));
  const typed = (
    key: 'description' | 'accessNotes' | `caller${'Name' | 'Phone' | 'Email'}`,
    maxLength: number,
  ) => ({
    maxLength,
    value: values[key],
    error: faults[key],
    onChange: (event: ChangeEvent<{ value: string }>) => set({ [key]: event.currentTarget.value }),
  });
  const ticked = (key: 'mayEnter' | 'hasDog' | 'isAnonymous') => ({
    checked: values[key],
    onChange: () => set({ [key]: !values[key] }),
  });

  async function send(event: SyntheticEvent) {
    event.preventDefault();
    setTries(tries + 1);
    if (sending.isBusy || Object.keys(all).length > 0) return;
    setSending({ isBusy: true });
    try {
      const botSolution = await passBotCheck();
      const { token } = await call('submit', { body: { ...body, botSolution, intakeKey } });
      const sent = await Promise.allSettled(
        photos.map(({ blob }) => call('addPhoto', { token, body: blob })),
      );
      onSent({ token, hasLostPhotos: sent.some(({ status }) => status === 'rejected') });
    } catch (failure) {
      setSending({ failure });
    }
  }

  const details = (
    <>
      <Textarea label={words.description} autosize minRows={3} {...typed('description', 2000)} />
      <Thumbnails photos={photos} onChange={setPhotos} />
      <PhotoPicker
        room={MOST_PHOTOS - photos.length}
        onPick={(more) => setPhotos((before) => [...before, ...more])}
      />
      <Title order={2} mt="sm">
        {words.where}
      </Title>
      <PlacePicker place={values} error={faults.address} pinHint={words.pinHint} onChange={set} />
      <Checkbox label={words.mayEnter} {...ticked('mayEnter')} />
      <Checkbox label={words.hasDog} {...ticked('hasDog')} />
      <TextInput label={words.accessNotes} {...typed('accessNotes', 300)} />
      <Title order={2} mt="sm">
        {words.who}
      </Title>
      <TextInput
        label={words.name}
        autoComplete="name"
        disabled={values.isAnonymous}
        {...typed('callerName', 100)}
      />
      <Checkbox label={words.anonymous} {...ticked('isAnonymous')} />
      <TextInput label={words.phone} type="tel" autoComplete="tel" {...typed('callerPhone', 40)} />
      <TextInput
        label={words.email}
        description={words.emailHint}
        type="email"
        autoComplete="email"
        {...typed('callerEmail', 254)}
      />
      {Object.keys(faults).length > 0 && <Alert color="red">{words.faults.marked}</Alert>}
      {sending.failure !== undefined && (
        <Alert color="red">{explain(sending.failure, words)}</Alert>
      )}
      <Button type="submit" loading={sending.isBusy === true}>
        {words.send}
      </Button>
      <Text size="xs" c="dimmed" ta="center">
        {words.privacy}
      </Text>
    </>
  );
  return (
    <Stack
      pb="xl"
      renderRoot={(props) => <form {...props} noValidate onSubmit={(event) => void send(event)} />}
    >
      <div>
        <Title order={1}>{words.request}</Title>
        <Text c="dimmed">{district.takesRequests ? words.welcome : words.closed}</Text>
      </div>
      {district.takesRequests && (
        <>
          <Title order={2}>{words.what}</Title>
          <Stack gap={8}>
            <RequestCards
              isPublic
              cards={cards}
              foldLabel={words.questionsOf}
              selection={selectionOf(values.typeIds)}
              onSelect={({ typeIds }) => set({ typeIds })}
              values={values.answers}
              errorOf={(key) => faults[`answers.${key}`]}
              onChange={(answers) => set({ answers })}
            />
            {faults.typeIds && !isElsewhere && (
              <Text c="var(--mantine-color-error)" data-fault>
                {faults.typeIds}
              </Text>
            )}
          </Stack>
          {isElsewhere ? <Text role="status">{words.faults.elsewhere}</Text> : details}
        </>
      )}
    </Stack>
  );
}
