import { Button, SimpleGrid, TextInput } from '@mantine/core';
import { IconBuildingCommunity, IconMap2 } from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { setupApi } from '../../../contract/setup';
import { useDesktopStatus } from '../../api/desktop';
import { useSend } from '../../api/hooks';
import { paths } from '../../ui/paths';
import { Doorway } from '../../ui/doorway';
import { FormProblem } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';
import { ConnectedTo } from '../desktop/connected-to';
import { Choice } from './choice';
import { CODE_FIELD, NewDistrict } from './new-district';

export function Setup({ needsCode }: { needsCode: boolean }) {
  const [send, navigate] = [useSend(), useNavigate()];
  const [isNew, setNew] = useState(false);
  const demo = useRecordForm({
    initial: { code: '' },
    schema: setupApi.demo.body,
    save: (body) => send(setupApi.demo, { body }),
  });
  // The console keeps its demo in a folder of its own, so this one is for a real district.
  const isOwnFolder = useDesktopStatus()?.connection?.kind === 'local';
  if (isOwnFolder)
    return <NewDistrict code={null} onBack={() => void navigate(paths.connection)} />;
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
      <ConnectedTo />
    </Doorway>
  );
}
