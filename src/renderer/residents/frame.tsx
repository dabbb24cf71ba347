import { Alert, Anchor, Button, Group, Text } from '@mantine/core';
import { useHash, useLocalStorage } from '@mantine/hooks';
import { lazy, Suspense, useEffect, useState } from 'react';
import { API_ROOT } from '../../contract/core/route';
import type { Language } from '../../domain/rules/service-requests';
import { TimeZoneContext } from '../ui/form/time-zone';
import { ThemeToggle } from '../ui/theme-toggle';
import { useAnswer } from './api';
import { MapPage } from './map-page';
import { type Receipt, RequestForm } from './request-form';
import classes from './residents.module.css';
import { StatusPage } from './status-page';
import { explain, PAGES, VisitContext, WORDS } from './visit';

const SignUpPage = lazy(() => import('./sign-up-page'));

function CurrentPage() {
  const [hash] = useHash({ getInitialValueInEffect: false });
  const [receipt, setReceipt] = useState<Receipt | null>(null);
  if (location.pathname.startsWith(PAGES.map)) return <MapPage />;
  if (location.pathname.startsWith(PAGES.signUp))
    return (
      <Suspense>
        <SignUpPage />
      </Suspense>
    );
  const token = hash.slice(1) || receipt?.token;
  if (location.pathname.startsWith(PAGES.status))
    return <StatusPage key={token} token={token ?? '-'} receipt={receipt} />;
  const onSent = (sent: Receipt) => {
    // Back must not lead to a filled form, which would be sent again.
    history.replaceState(null, '', `${PAGES.status}#${sent.token}`);
    setReceipt(sent);
    scrollTo(0, 0);
  };
  return <RequestForm onSent={onSent} />;
}

export function Frame() {
  const { answer: district, failure } = useAnswer('district');
  const [chosen, setLanguage] = useLocalStorage({
    key: 'language',
    defaultValue: navigator.language.slice(0, 2),
    getInitialValueInEffect: false,
  });
  const language: Language = chosen === 'es' ? 'es' : 'en';
  const [words, other] = [WORDS[language], language === 'es' ? 'en' : 'es'];
  useEffect(() => void (document.documentElement.lang = language), [language]);
  const isMap = location.pathname.startsWith(PAGES.map);
  const title =
    words[isMap ? 'map' : location.pathname.startsWith(PAGES.signUp) ? 'signUp' : 'request'];
  if (!district)
    return failure ? (
      <Alert color="red" m="md">
        {explain(failure, words)}
      </Alert>
    ) : (
      <div aria-busy />
    );
  const link = (page: 'request' | 'map' | 'signUp') => (
    <Anchor href={PAGES[page]} underline="always" py={4}>
      {words[page]}
    </Anchor>
  );
  return (
    <VisitContext value={{ district, language }}>
      <title>{`${title} · ${district.name}`}</title>
      <header className={classes.header}>
        <div className={classes.column} data-wide={isMap}>
          <Group wrap="nowrap" gap="sm">
            {district.hasLogo && <img src={`${API_ROOT}/logo`} alt="" height={40} />}
            <div style={{ flex: 1 }}>
              <Text fw={650} lh={1.25}>
                {district.name}
              </Text>
              <Text size="xs" c="dimmed">
                {[district.subtitle, district.contact].filter(Boolean).join(' · ')}
              </Text>
            </div>
            <Button
              variant="default"
              size="xs"
              h={36}
              flex="none"
              lang={other}
              onClick={() => setLanguage(other)}
            >
              {words.otherLanguage}
            </Button>
            <ThemeToggle label={words.theme} />
          </Group>
          <Group component="nav" gap="0 20px">
            {district.takesRequests && link('request')}
            {district.showsMap && link('map')}
            {district.takesSignUps && link('signUp')}
          </Group>
        </div>
      </header>
      <main className={classes.column} data-wide={isMap}>
        <TimeZoneContext value={district.timeZone}>
          <CurrentPage />
        </TimeZoneContext>
      </main>
    </VisitContext>
  );
}
