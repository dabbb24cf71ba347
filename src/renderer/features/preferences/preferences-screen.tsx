import { Button, Group, Select, Text, Title } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import { useDispatch } from 'react-redux';
import { type Preferences, preferences, preferencesApi } from '../../../contract/preferences';
import { fullName } from '../../../contract/users';
import { useSend } from '../../api/hooks';
import { useCan, useSession } from '../../api/session';
import { LayerChoices } from '../../map/layer-choices';
import { LayeredMap } from '../../map/layered-map';
import { useRegistry } from '../../map/registry';
import { useShownLayers } from '../../map/shown-layers';
import { workspaceActions } from '../../map/workspace/workspace-slice';
import { ActionButton } from '../../ui/action-button';
import { useDirectory } from '../../ui/directory';
import { Facts } from '../../ui/facts';
import { PageForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { NEEDS_MAP } from '../../ui/map-links';
import { Narrow, Page, Split } from '../../ui/page';
import { toastSuccess } from '../../ui/toasts';
import { useWords } from '../../ui/use-words';
import { openChangePassword } from '../passwords/change-password';
import { OwnFactorButton } from '../second-factor/own-factor';
import { LocationPreferences } from '../tracking/location-switches';

export function PreferencesScreen() {
  const [send, dispatch, session, words] = [useSend(), useDispatch(), useSession(), useWords()];
  const [{ user }, { screens }, hasMap] = [session, useDirectory(), useCan()(NEEDS_MAP)];
  const form = useRecordForm({
    draft: 'preferences',
    initial: session.preferences,
    schema: preferences,
    save: (body) => send(preferencesApi.update, { body }),
    onSaved(saved) {
      dispatch(workspaceActions.started({ userId: user.id, preferences: saved }));
      toastSuccess('Preferences saved');
    },
  });
  const shown = useShownLayers(useRegistry().layers, form.values);
  const inView = useRef<Preferences['view']>(null);
  const [resets, setResets] = useState(0);
  const takeDistrictView = () => {
    form.set({ view: null });
    setResets(resets + 1);
  };
  const fields = (
    <PageForm form={form}>
      <Facts
        items={{
          Name: fullName(user),
          Username: user.username,
          'E-mail': user.email,
          'Access group': user.role,
        }}
      />
      {screens.length > 0 ? (
        <Select
          label="After signing in, open"
          allowDeselect={false}
          data={screens.map(({ to, label }) => ({ value: to, label: words(label) }))}
          placeholder="The first screen of my menu"
          {...form.field('startScreen')}
        />
      ) : (
        <Text c="dimmed">Your access group has no screens yet. Please ask an administrator.</Text>
      )}
      {hasMap && (
        <>
          <Title order={2} mt="xs">
            The map starts with
          </Title>
          <LayerChoices state={form.values} shown={shown} onChange={form.set} />
          <LocationPreferences form={form} />
          <Text c="dimmed">
            {form.values.view
              ? 'It opens on a view of your own.'
              : "It opens on the district's view. For your own, move this map there."}
          </Text>
          <Group gap={8}>
            <Button variant="default" onClick={() => form.set({ view: inView.current })}>
              Start at this view
            </Button>
            {form.values.view && (
              <Button variant="default" onClick={takeDistrictView}>
                Use the district's
              </Button>
            )}
          </Group>
        </>
      )}
    </PageForm>
  );
  return (
    <Page
      title="My preferences"
      actions={
        <>
          <OwnFactorButton />
          <ActionButton icon={IconKey} onClick={openChangePassword}>
            Change password
          </ActionButton>
        </>
      }
    >
      {hasMap ? (
        <Split
          map={
            <LayeredMap
              key={resets}
              shown={shown}
              view={form.values.view}
              satellite={form.values.satellite}
              onView={(view) => (inView.current = view)}
            />
          }
        >
          {fields}
        </Split>
      ) : (
        <Narrow>{fields}</Narrow>
      )}
    </Page>
  );
}
