import { Checkbox } from '@mantine/core';
import { useNavigate } from 'react-router';
import { importsApi, zoneImportSteps } from '../../../contract/imports';
import { MASTERS } from '../../../contract/masters';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useSettings } from '../../api/session';
import { COLOURS } from '../../map/paint';
import { useRecordForm } from '../../ui/form/use-record-form';
import { paths } from '../../ui/paths';
import { toastSuccess } from '../../ui/toasts';
import { useWords } from '../../ui/use-words';
import { ImportPage } from '../imports/import-page';
import { useImportSource } from '../imports/use-import-source';

const PARENT = { label: 'Zones', to: paths.master(MASTERS.zones) };

export function ImportZones() {
  const [send, navigate, { SUB_ZONES }, words] = [
    useSend(),
    useNavigate(),
    useSettings(),
    useWords(),
  ];
  const file = useImportSource(zoneImportSteps);
  const form = useRecordForm({
    initial: { asSubZones: false },
    schema: importsApi.zones.body.pick({ asSubZones: true }),
    save: (input, options) =>
      file.submit(
        (source, running) => send(importsApi.zones, { body: { ...source, ...input } }, running),
        options,
      ),
    onSaved(result) {
      toastSuccess(words(`Imported ${count(result.count, 'zone')}`));
      void navigate(PARENT.to);
    },
  });
  return (
    <ImportPage
      title="Import zones"
      parent={PARENT}
      noun="Zones"
      colour={COLOURS.zone}
      file={file}
      form={form}
    >
      {SUB_ZONES && (
        <Checkbox
          label={words('These are sub zones')}
          description={words('Each goes under the zone that holds most of it.')}
          {...form.field('asSubZones', { type: 'checkbox' })}
        />
      )}
    </ImportPage>
  );
}
