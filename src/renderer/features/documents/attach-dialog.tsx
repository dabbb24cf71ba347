import { Text, TextInput } from '@mantine/core';
import { useRef } from 'react';
import { documentInput, type DocumentRoutes } from '../../../contract/core/documents';
import { count, nameSome } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { DialogForm } from '../../ui/form/form';
import { OptionField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { toastSuccess } from '../../ui/toasts';

interface Props {
  routes: DocumentRoutes;
  id: number;
  files: File[];
  close: () => void;
}

const details = documentInput.omit({ uploadId: true });

export function AttachDialog({ routes, id, files, close }: Props) {
  const send = useSend();
  /** So that trying again, after the third file failed, does not attach the first two twice. */
  const attached = useRef(new Set<File>());
  const form = useRecordForm({
    initial: { documentTypeId: null as number | null, description: '' },
    schema: details,
    async save(input) {
      for (const file of files.filter((one) => !attached.current.has(one))) {
        const upload = await send(routes.upload, { query: { name: file.name }, body: file });
        await send(routes.attach, { params: { id }, body: { ...input, uploadId: upload.id } });
        attached.current.add(file);
      }
    },
    onSaved() {
      toastSuccess(`Attached ${count(files.length, 'document')}`);
      close();
    },
  });
  return (
    <DialogForm form={form} submit="Attach" onCancel={close}>
      <Text fw={600} style={{ overflowWrap: 'anywhere' }}>
        {nameSome(files.map(({ name }) => name))}
      </Text>
      <OptionField
        label="Document type"
        withAsterisk
        list="documentTypes"
        {...form.field('documentTypeId')}
      />
      <TextInput label="Description" {...form.field('description')} />
    </DialogForm>
  );
}
