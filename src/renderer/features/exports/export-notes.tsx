import { Alert, Text } from '@mantine/core';
import { IconCircleCheck, IconCloudOff } from '@tabler/icons-react';
import { useDesktopStatus } from '../../api/desktop';
import { ShowInFolder } from '../desktop/show-in-folder';
import { useAge } from '../desktop/use-age';
import type { Exported } from './save-export';

export function Receipt({ file, known }: { file: Exported; known: string[] }) {
  return (
    <Alert color="green" icon={<IconCircleCheck size={18} />} p="xs" role="status" flex="none">
      <Text fw={600}>
        {file.isDraft ? 'Saved' : 'Saved and recorded'} {file.fileName}
      </Text>
      <Text size="xs">SHA-256 {file.sha256.slice(0, 24)}…</Text>
      {file.warnings
        .filter((warning) => !known.includes(warning))
        .map((warning) => (
          <Text key={warning} mt={4}>
            {warning}
          </Text>
        ))}
      {file.path && <ShowInFolder path={file.path} />}
    </Alert>
  );
}

export function DraftNotice({ asOf }: { asOf: string }) {
  const [age, status] = [useAge(), useDesktopStatus()];
  return (
    <Alert color="yellow" icon={<IconCloudOff size={18} />} p="xs" role="status" flex="none">
      <Text fw={600}>These exclusions date from {age(asOf)}.</Text>
      <Text>
        Any added since are not cut out. The file is marked DRAFT, and recorded when the server is
        back{status?.hasKeychain ? '.' : ', but only if Dipper stays open until then.'}
      </Text>
    </Alert>
  );
}
