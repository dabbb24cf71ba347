import { Text } from '@mantine/core';
import { useNavigate } from 'react-router';
import { blockImportInput, blockImportSteps, importsApi } from '../../../contract/imports';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { COLOURS } from '../../map/paint';
import { useRecordForm } from '../../ui/form/use-record-form';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { ImportPage } from '../imports/import-page';
import { useImportSource } from '../imports/use-import-source';
import { SiteTypeFields } from '../sites/site-fields';

export function ImportBlocks() {
  const [send, navigate, { SITE_WORKFLOW }] = [useSend(), useNavigate(), useSettings()];
  const file = useImportSource(blockImportSteps);
  const form = useRecordForm({
    initial: { siteTypeId: null as number | null, siteSubTypeId: null as number | null },
    schema: blockImportInput.pick({ siteTypeId: true, siteSubTypeId: true }),
    save: (types, options) =>
      file.submit(
        (source, running) => send(importsApi.blocks, { body: { ...source, ...types } }, running),
        options,
      ),
    onSaved(result) {
      toastSuccess(
        `Imported ${count(result.count, 'block')}${SITE_WORKFLOW ? ', waiting for approval' : ''}`,
      );
      void navigate(`${paths.blocks}&sort=createdAt&order=desc`);
    },
  });
  const submit = file.preview ? `Import ${count(file.preview.count, 'block')}` : 'Import';
  return (
    <ImportPage
      title="Import blocks"
      parent={{ label: 'Blocks', to: paths.blocks }}
      noun="Blocks"
      colour={COLOURS.blockFill}
      submit={submit}
      file={file}
      form={form}
    >
      <SiteTypeFields kind="block" form={form} />
      <Text size="xs" c="dimmed">
        Besides the name, only attributes called alert and comments are kept.
      </Text>
    </ImportPage>
  );
}
