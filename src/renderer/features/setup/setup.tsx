import { Button, Paper, SimpleGrid, Stack, Text, TextInput, ThemeIcon, Title } from '@mantine/core';
import { type Icon, IconBuildingCommunity, IconMap2 } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { setupApi } from '../../../contract/setup';
import { useSend } from '../../api/hooks';
import { Doorway } from '../../ui/doorway';
import { FormProblem } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { CODE_FIELD, NewDistrict } from './new-district';

function Choice({
  icon: Symbol,
  title,
  action,
  children,
}: {
  icon: Icon;
  title: string;
  action: ReactNode;
  children: string;
}) {
  return (
    <Paper withBorder p="md">
      <Stack gap={8} h="100%">
        <ThemeIcon variant="light" size={36}>
          <Symbol size={20} stroke={1.7} />
        </ThemeIcon>
        <Title order={2}>{title}</Title>
        <Text c="dimmed" flex={1} mb={6}>
          {children}
        </Text>
        {action}
      </Stack>
    </Paper>
  );
}

export function Setup({ needsCode }: { needsCode: boolean }) {
  const send = useSend();
  const [isNew, setNew] = useState(false);
  const demo = useRecordForm({
    initial: { code: '' },
    schema: setupApi.demo.body,
    save: (body) => send(setupApi.demo, { body }),
  });
  if (isNew)
    return <NewDistrict code={needsCode ? demo.values.code : null} onBack={() => setNew(false)} />;
  return (
    <Doorway
      title="Welcome to Dipper"
      subtitle="The operations console of a mosquito-control district"
      width={620}
    >
      {needsCode && <TextInput {...CODE_FIELD} {...demo.field('code')} />}
      <SimpleGrid cols={{ base: 1, xs: 2 }} spacing="sm">
        <Choice
          icon={IconMap2}
          title="Look around first"
          action={
            <Button loading={demo.isSaving} onClick={demo.submit}>
              Explore the demo
            </Button>
          }
        >
          A fictional district in Florida with blocks, plans and work waiting. It takes a few
          seconds to build, and fills this data folder.
        </Choice>
        <Choice
          icon={IconBuildingCommunity}
          title="Start your own"
          action={
            <Button variant="default" disabled={demo.isSaving} onClick={() => setNew(true)}>
              Set up a new district
            </Button>
          }
        >
          Name your district, place it on the map and create its first administrator. Then draw or
          import your blocks.
        </Choice>
      </SimpleGrid>
      {!demo.problem?.errors && <FormProblem form={demo} />}
    </Doorway>
  );
}
