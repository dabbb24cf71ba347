import { Badge, Switch, TextInput } from '@mantine/core';
import { useMemo } from 'react';
import { useNavigate } from 'react-router';
import { type Overlay, overlayInput, overlaysApi } from '../../../contract/overlays';
import { whyNotChangeOverlay } from '../../../domain/rules/overlays';
import { count } from '../../../domain/text';
import { useSend } from '../../api/hooks';
import { useFeatures } from '../../api/layer-cache';
import { useSession, whyNotOpen } from '../../api/session';
import { COLOURS, highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { confirmSave } from '../../ui/confirm';
import { Facts } from '../../ui/facts';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { type RecordForm, useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { ShowOnMap } from '../../ui/map-links';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Warnings } from '../../ui/states';
import { InactiveBadge } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { WithRecord } from '../../ui/with-record';
import { ImportPage, useOverlayFile } from '../imports/import-page';
import { OverlayActions } from './overlay-actions';
import { UseBadge } from './overlay-list';

const PARENT = { label: 'Overlays', to: paths.overlays };
/** More than an address can comfortably name. */
const MOST_SENT_TO_MAP = 300;

const valuesOf = (overlay?: Overlay) => ({
  version: overlay?.version ?? 1,
  name: overlay?.name ?? '',
  isExclusion: overlay?.isExclusion ?? true,
  bufferFeet: overlay?.bufferFeet ?? 0,
  active: overlay?.active ?? true,
});

function OverlayFields({ form }: { form: RecordForm<ReturnType<typeof valuesOf>> }) {
  return (
    <>
      <TextInput label="Overlay name" withAsterisk {...form.field('name')} />
      <Switch
        label="Exclusion"
        description="Its shapes are cut from every plan and export."
        {...form.field('isExclusion', { type: 'checkbox' })}
      />
      {form.values.isExclusion && (
        <NumberField
          label="Buffer"
          unit="ft"
          description="Kept clear around each shape. A shape with a larger buffer_ft attribute keeps its own."
          {...form.field('bufferFeet')}
        />
      )}
    </>
  );
}

export function ImportOverlay() {
  const [send, navigate] = [useSend(), useNavigate()];
  const form = useRecordForm({
    initial: valuesOf(),
    schema: overlayInput,
    save: (input, options): Promise<Overlay> =>
      file.submit(
        (source, running) => send(overlaysApi.create, { body: { ...source, ...input } }, running),
        options,
      ),
    onSaved({ id, featureCount }) {
      toastSuccess(`Imported ${count(featureCount, 'shape')}`);
      void navigate(paths.overlay(id), { replace: true });
    },
  });
  const { name, isExclusion, bufferFeet } = form.values;
  const file = useOverlayFile((fileName) =>
    form.set({ name: name || fileName.replace(/\.[^.]*$/, '') }),
  );
  const bare = isExclusion && !bufferFeet ? (file.preview?.pointsAndLines ?? 0) : 0;
  return (
    <ImportPage
      title="Import overlay"
      parent={PARENT}
      noun="Shapes"
      colour={isExclusion ? COLOURS.exclusion : COLOURS.reference}
      file={file}
      form={form}
    >
      <OverlayFields form={form} />
      <Warnings
        items={
          bare > 0
            ? [
                `Without a buffer, ${count(bare, 'point or line', 'points or lines')} here will exclude nothing.`,
              ]
            : []
        }
      />
    </ImportPage>
  );
}

function OverlayPage({ overlay }: { overlay: Overlay }) {
  const [send, session, { date }] = [useSend(), useSession(), useDates()];
  const form = useRecordForm({
    draft: `overlay ${overlay.id}`,
    initial: valuesOf(overlay),
    schema: overlayInput,
    async save(input, _, { version }) {
      const protectsLess =
        overlay.isExclusion &&
        overlay.active &&
        (!input.isExclusion || !input.active || input.bufferFeet < overlay.bufferFeet);
      const message = `Ground that ${overlay.name} protects today could be sprayed after this change. Save it?`;
      if (protectsLess) await confirmSave(message);
      return send(overlaysApi.update, { params: overlay, body: { ...input, version } });
    },
    onSaved: () => toastSuccess('Overlay saved'),
  });
  const all = useFeatures(overlaysApi.layer);
  const own = useMemo(
    () => all.filter(({ properties }) => properties.overlayId === overlay.id),
    [all, overlay.id],
  );
  const fields = (
    <PageForm
      form={form}
      readOnly={whyNotOpen(session, overlaysApi.update) ?? whyNotChangeOverlay(overlay)}
    >
      <Facts
        items={{
          Shapes: overlay.featureCount,
          File: overlay.fileName,
          Added: `${overlay.createdBy}, ${date(overlay.createdAt)}`,
        }}
      />
      <OverlayFields form={form} />
      <Switch
        label="Active"
        description="An inactive overlay is not shown and excludes nothing."
        {...form.field('active', { type: 'checkbox' })}
      />
    </PageForm>
  );
  return (
    <Page
      name={overlay.name}
      parent={PARENT}
      badges={
        <>
          <UseBadge isExclusion={overlay.isExclusion} />
          {!overlay.active && <InactiveBadge />}
          {overlay.locked && (
            <Badge color="gray" flex="none">
              Locked
            </Badge>
          )}
        </>
      }
      actions={
        <>
          <OverlayActions overlay={overlay} />
          {own.length > 0 && (
            <ShowOnMap
              mode="overlay_selected"
              ids={own.slice(0, MOST_SENT_TO_MAP).map(({ id }) => id)}
            />
          )}
        </>
      }
    >
      <Split map={<SideMap focus={overlay.box} layers={highlight('own', own)} />}>
        <WithHistory route={overlaysApi.history} id={overlay.id}>
          {fields}
        </WithHistory>
      </Split>
    </Page>
  );
}

export const OverlayScreen = () => (
  <WithRecord route={overlaysApi.get}>{(overlay) => <OverlayPage overlay={overlay} />}</WithRecord>
);
