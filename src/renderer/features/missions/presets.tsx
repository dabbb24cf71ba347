import { Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { missionsApi } from '../../../contract/missions';
import type { LogChoices } from '../../../domain/missions/choices';
import { useApi, useSend } from '../../api/hooks';
import { ActionButton } from '../../ui/action-button';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialogs';
import { IdField } from '../../ui/form/fields';
import { DialogForm } from '../../ui/form/form';
import { useRecordForm } from '../../ui/form/use-record-form';

interface FormProps {
  initial: { name: string; choices: LogChoices };
  onSaved: (preset: { id: number }) => void;
  close: () => void;
}

function PresetForm({ initial, onSaved, close }: FormProps) {
  const send = useSend();
  const form = useRecordForm({
    initial,
    schema: missionsApi.savePreset.body,
    save: (body) => send(missionsApi.savePreset, { body }),
    onSaved(preset) {
      onSaved(preset);
      close();
    },
  });
  return (
    <DialogForm form={form} onCancel={close}>
      <TextInput
        label="Name"
        description="Such as the aircraft's or the monitor's. A preset of that name is replaced."
        withAsterisk
        data-autofocus
        {...form.field('name')}
      />
    </DialogForm>
  );
}

export function Presets({
  choices,
  onChoose,
}: {
  choices: LogChoices;
  onChoose: (choices: Partial<LogChoices>) => void;
}) {
  const [send, [id, setId]] = [useSend(), useState<number | null>(null)];
  const presets = useApi(missionsApi.presets, {}).data ?? [];
  const chosen = presets.find((preset) => preset.id === id);
  const save = () =>
    openDialog('Save as a preset', (close) => (
      <PresetForm
        initial={{ name: chosen?.name ?? '', choices }}
        onSaved={(saved) => setId(saved.id)}
        close={close}
      />
    ));
  async function remove({ id: own, name }: { id: number; name: string }) {
    if (await confirm({ message: `Delete the preset ${name}?`, destroy: 'Delete' }))
      await send(missionsApi.removePreset, { params: { id: own } });
  }
  return (
    <Group gap={8} align="end" wrap="nowrap">
      <div style={{ flex: 1 }}>
        <IdField
          label="Preset"
          placeholder={presets.length > 0 ? 'Choose one' : 'None saved yet'}
          records={presets}
          value={chosen?.id ?? null}
          onChange={(next) => {
            setId(next);
            onChoose(presets.find((preset) => preset.id === next)?.choices ?? {});
          }}
        />
      </div>
      <ActionButton onClick={save}>Save as preset</ActionButton>
      {chosen && <ActionButton onClick={() => remove(chosen)}>Delete</ActionButton>}
    </Group>
  );
}
