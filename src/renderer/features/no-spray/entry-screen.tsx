import { Input, SegmentedControl, Text, TextInput } from '@mantine/core';
import { useMemo } from 'react';
import { useNavigate } from 'react-router';
import { type NoSprayEntry, noSprayApi as api } from '../../../contract/no-spray';
import { labelOptions } from '../../../domain/forms/fields';
import type { MultiPolygon } from '../../../domain/geometry/types';
import { ENTRY_KIND_LABELS } from '../../../domain/rules/no-spray';
import { useSend } from '../../api/hooks';
import { useSession, whyNotOpen } from '../../api/session';
import { exclusionLayers } from '../../map/exclusion-layers';
import { SideMap } from '../../map/side-map';
import { SketchToolbar } from '../../map/sketch/sketch-controls';
import { useSketch } from '../../map/sketch/use-sketch';
import { pointOf, useConfirmPlace, usePlace } from '../../map/use-place';
import { ChoiceField } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { Pair } from '../../ui/form/pair';
import { useBrought } from '../../ui/form/use-brought';
import { useRecordForm } from '../../ui/form/use-record-form';
import { WithHistory } from '../../ui/history';
import { LinkTo } from '../../ui/link-to';
import { ShowOnMap } from '../../ui/map-links';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Failure, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { EntryTerms } from './entry-fields';
import { EntryActions, EntryBadge } from './entry-parts';
import { entrySchema, type EntryValues, SHAPE_LABELS, valuesOf } from './entry-values';

const PARENT = { label: 'No-spray registry', to: paths.noSprayEntries };
const WAITING =
  'This came from the public form, and protects nothing yet. Check the pin, then confirm it.';

function Standing({ entry }: { entry: NoSprayEntry }) {
  return (
    <>
      <Warnings items={entry.status === 'pending' ? [WAITING] : []} />
      {entry.statusReason && <Text c="dimmed">Reason: {entry.statusReason}</Text>}
      {entry.stalePlans.map(({ id, name }) => (
        <Failure key={id}>
          The exported file of <LinkTo to={paths.plan(id)}>{name}</LinkTo> does not keep clear of
          this entry, and must be replaced.
        </Failure>
      ))}
    </>
  );
}

export function EntryScreen({ entry }: { entry?: NoSprayEntry }) {
  const [send, navigate, session] = [useSend(), useNavigate(), useSession()];
  const confirmPlace = useConfirmPlace(true);
  const form = useRecordForm({
    draft: `no-spray ${entry?.id ?? 'new'}`,
    initial: valuesOf(entry),
    brought: useBrought<EntryValues>(),
    schema: entrySchema,
    async save(body, options, values) {
      if (values.shape !== 'outline') await confirmPlace(values);
      return entry
        ? send(api.update, { params: entry, body: { ...body, version: values.version } })
        : send(api.create, { body }, options);
    },
    onSaved({ id }) {
      toastSuccess('Entry saved');
      if (!entry) void navigate(paths.noSprayEntry(id), { replace: true });
    },
  });
  const { shape, outline, latitude, longitude, doNotSpray } = form.values;
  const readOnly = entry ? whyNotOpen(session, api.update) : null;
  const isDrawn = shape === 'outline';
  const bufferFeet = doNotSpray
    ? (form.values.bufferFeet ?? session.settings.NO_SPRAY_BUFFER_FEET)
    : 0;
  const halo = useMemo(() => {
    const geometry = isDrawn ? outline : pointOf({ latitude, longitude });
    return exclusionLayers('own', geometry ? [{ geometry, properties: { bufferFeet } }] : []);
  }, [isDrawn, outline, latitude, longitude, bufferFeet]);
  const place = usePlace(form.values, form.errors, form.set, readOnly !== null, halo, !entry);
  const sketch = useSketch<MultiPolygon>(
    'MultiPolygon',
    outline,
    (drawn) => form.set({ outline: drawn }),
    readOnly !== null || !isDrawn,
  );

  const fields = (
    <PageForm
      form={form}
      cancelTo={entry ? undefined : -1}
      readOnly={readOnly}
      blocker={isDrawn ? sketch.blocker : null}
    >
      {entry && <Standing entry={entry} />}
      <Pair>
        <TextInput label="Name" withAsterisk {...form.field('name')} />
        <ChoiceField label="Kind" withAsterisk labels={ENTRY_KIND_LABELS} {...form.field('kind')} />
      </Pair>
      {place.address}
      <Input.Wrapper error={form.errors.geometry ?? form.errors.wholeParcel}>
        <SegmentedControl
          fullWidth
          aria-label="Shape"
          data={labelOptions(SHAPE_LABELS)}
          {...form.field('shape')}
        />
      </Input.Wrapper>
      {!isDrawn && place.coordinates}
      <EntryTerms form={form} />
    </PageForm>
  );
  const map = isDrawn ? (
    <SideMap focus={entry?.box ?? pointOf(form.values)} tool={sketch.tool} layers={halo}>
      {!readOnly && <SketchToolbar sketch={sketch} noun="outline" />}
    </SideMap>
  ) : (
    place.map
  );
  return (
    <Page
      title="Add no-spray entry"
      name={entry?.name}
      parent={PARENT}
      badges={entry && <EntryBadge {...entry} />}
      actions={
        entry && (
          <>
            <EntryActions entry={entry} />
            <ShowOnMap mode="nospray_selected" ids={[entry.id]} />
          </>
        )
      }
    >
      <Split map={map}>
        {entry ? (
          <WithHistory route={api.history} id={entry.id}>
            {fields}
          </WithHistory>
        ) : (
          fields
        )}
      </Split>
    </Page>
  );
}
