import { Grid, SimpleGrid, Switch, Text, TextInput, Title } from '@mantine/core';
import { type Settings, settingsApi } from '../../../contract/settings';
import { useApi, useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { NumberField, TimeZoneField } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Page } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { SETTING_GROUPS, type SettingField } from './groups';

function SettingsForm({ saved }: { saved: Settings & { version: number } }) {
  const send = useSend();
  const form = useRecordForm({
    draft: 'settings',
    initial: saved,
    schema: settingsApi.update.body,
    save: (body) => send(settingsApi.update, { body }),
    onSaved: () => toastSuccess('Settings saved'),
  });
  const input = ([name, { label, help, unit }]: [keyof Settings, SettingField]) => {
    const common = { label, description: help };
    if (name === 'TIME_ZONE') return <TimeZoneField key={name} {...common} {...form.field(name)} />;
    if (typeof saved[name] === 'boolean')
      return <Switch key={name} {...common} {...form.field(name, { type: 'checkbox' })} />;
    if (typeof saved[name] === 'string')
      return <TextInput key={name} {...common} {...form.field(name)} />;
    return (
      <NumberField
        key={name}
        {...common}
        unit={unit}
        allowNegative={unit === '°'}
        {...form.field(name)}
      />
    );
  };
  return (
    <PageForm form={form} readOnly={whyNotOpen(useSession(), settingsApi.update)}>
      {SETTING_GROUPS.map(({ title, help, fields }) => (
        <Grid key={title} maw={960} pb="lg" gap="xl">
          <Grid.Col span={4}>
            <Title order={2}>{title}</Title>
            <Text c="dimmed">{help}</Text>
          </Grid.Col>
          <Grid.Col span={8}>
            <SimpleGrid cols={2} spacing="sm">
              {(Object.entries(fields) as [keyof Settings, SettingField][]).map(input)}
            </SimpleGrid>
          </Grid.Col>
        </Grid>
      ))}
    </PageForm>
  );
}

export function SettingsScreen() {
  return (
    <Page title="System settings">
      <Loaded query={useApi(settingsApi.get, {})}>
        {(saved) => <SettingsForm saved={saved} />}
      </Loaded>
    </Page>
  );
}
