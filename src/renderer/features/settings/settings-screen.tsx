import { Tabs } from '@mantine/core';
import { IconAlertCircle } from '@tabler/icons-react';
import { useSearchParams } from 'react-router';
import type { Answer } from '../../../contract/core/route';
import type { SettingsApi } from '../../../contract/settings';
import { useApi, useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { DynamicForm } from '../../ui/dynamic/dynamic-form';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Narrow, Page } from '../../ui/page';
import classes from '../../ui/page.module.css';
import { Loaded } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useWords } from '../../ui/use-words';
import { LogoField } from './logo-field';
import own from './settings.module.css';
import { TestMail } from './test-mail';

function SettingsForm({ api, saved }: { api: SettingsApi; saved: Answer<SettingsApi['get']> }) {
  const [send, session, words] = [useSend(), useSession(), useWords()];
  const [params, setParams] = useSearchParams();
  const form = useRecordForm({
    draft: api.title,
    secrets: Object.values(api.tabs).flatMap((tab) =>
      Object.keys(tab).filter((name) => tab[name]?.input === 'password'),
    ),
    initial: saved,
    schema: api.update.body,
    save: (body) => send(api.update, { body }),
    onSaved: () => toastSuccess('Settings saved'),
  });
  const names = Object.keys(api.tabs);
  const open = names.find((name) => name === params.get('tab')) ?? names[0] ?? '';
  const fields = Object.entries(api.tabs[open] ?? {}).map(([key, setting]) => ({
    key,
    ...setting,
    ...(open !== 'Labels' && { label: words(setting.label) }),
  }));
  const isFaulty = (name: string) =>
    Object.keys(api.tabs[name] ?? {}).some((key) => key in form.errors);
  return (
    <Tabs
      orientation="vertical"
      variant="pills"
      classNames={{ root: own.tabs, list: own.list, tab: own.tab }}
      value={open}
      onChange={(tab) => tab && setParams({ tab }, { replace: true })}
    >
      <Tabs.List>
        {names.map((name) => (
          <Tabs.Tab
            key={name}
            value={name}
            rightSection={
              isFaulty(name) && (
                <IconAlertCircle
                  size={15}
                  color="var(--mantine-color-error)"
                  role="img"
                  aria-label="has a fault"
                />
              )
            }
          >
            {name}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={open} className={classes.column}>
        <PageForm form={form} readOnly={whyNotOpen(session, api.update)}>
          <div className={classes.pairs}>
            <DynamicForm
              fields={fields}
              values={form.values}
              errorOf={(key) => form.errors[key] as string | undefined}
              onChange={(values, key) => form.set({ [key]: values[key] ?? null })}
            />
          </div>
          {open === 'District' && <LogoField />}
          {open === 'Mail' && <TestMail isSaved={!form.isDirty} />}
        </PageForm>
      </Tabs.Panel>
    </Tabs>
  );
}

/** System or global settings, with a tab for each config type. */
export function SettingsScreen({ api }: { api: SettingsApi }) {
  return (
    <Page title={api.title}>
      <Narrow>
        <Loaded query={useApi(api.get, {})}>
          {(saved) => <SettingsForm api={api} saved={saved} />}
        </Loaded>
      </Narrow>
    </Page>
  );
}
