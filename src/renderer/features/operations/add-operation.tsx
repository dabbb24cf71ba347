import { Button, SimpleGrid, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState } from 'react';
import { Link } from 'react-router';
import { siteList } from '../../../contract/site-records';
import { OPERATION_LABELS } from '../../../domain/rules/operations';
import { useApi } from '../../api/hooks';
import { openDialog } from '../../ui/dialogs';
import { paths } from '../../ui/paths';
import { useWords } from '../../ui/use-words';
import { useFieldState, useOfferedKinds } from './site-work';

interface Props {
  activityId: number;
  close: () => void;
}

function Kinds({ siteId, activityId, close }: Props & { siteId: number }) {
  const [site, words] = [useFieldState(siteId), useWords()];
  return (
    <>
      <Text fw={600}>{site?.name}</Text>
      <SimpleGrid cols={2} spacing={6}>
        {useOfferedKinds(site).map((kind) => (
          <Button
            key={kind}
            component={Link}
            variant="default"
            to={paths.addOperation(kind, siteId, activityId)}
            onClick={close}
          >
            {words(OPERATION_LABELS[kind])}
          </Button>
        ))}
      </SimpleGrid>
    </>
  );
}

function AddOperation(props: Props) {
  const [[typed, setTyped], [siteId, setSiteId]] = [useState(''), useState(0)];
  const [search] = useDebouncedValue(typed.trim(), 200);
  const query = { search, active: 'true', pageSize: '6' };
  const found = useApi(siteList.page, search ? { query } : null).data?.items;
  return (
    <Stack gap={6} mih={280}>
      <TextInput
        label={useWords()('Site')}
        placeholder="Its name or ID"
        data-autofocus
        value={typed}
        onChange={({ currentTarget }) => {
          setTyped(currentTarget.value);
          setSiteId(0);
        }}
      />
      {siteId > 0 ? (
        <Kinds {...props} siteId={siteId} />
      ) : (
        found?.map(({ id, name }) => (
          <Button key={id} variant="subtle" justify="start" onClick={() => setSiteId(id)}>
            {name} (ID {id})
          </Button>
        ))
      )}
      {found?.length === 0 && <Text c="dimmed">No sites found</Text>}
    </Stack>
  );
}

/** For work that is entered afterwards, as from paper: a site, and then what was done there. */
export const openAddOperation = (activityId: number) =>
  openDialog('Add operation', (close) => <AddOperation activityId={activityId} close={close} />);
