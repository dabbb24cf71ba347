import { Textarea, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { type ReactNode, useMemo, useState } from 'react';
import { useNavigate } from 'react-router';
import { type Block, blockInput, blocksApi } from '../../../contract/blocks';
import { routesApi } from '../../../contract/routes';
import { mergeEdits } from '../../../domain/geometry/merge';
import { reachesBeyond } from '../../../domain/rules/blocks';
import { nameSome } from '../../../domain/text';
import { useApi, useSend } from '../../api/hooks';
import { useFeatures } from '../../api/layer-cache';
import { useSession, whyNotOpen } from '../../api/session';
import { EXCLUSION_LEGEND } from '../../map/exclusion-layers';
import { Legend } from '../../map/legend';
import { SideMap } from '../../map/side-map';
import { siteDots } from '../../map/site-dots';
import { SketchFigures, SketchToolbar } from '../../map/sketch/sketch-controls';
import type { Questions } from '../../ui/dynamic/use-questions';
import { Facts } from '../../ui/facts';
import { IdsField, namesOf } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { useBrought } from '../../ui/form/use-brought';
import { OptionField } from '../../ui/form/option-fields';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Failure, Warnings } from '../../ui/states';
import { toastSuccess } from '../../ui/toasts';
import { useWayBack } from '../../ui/use-way-back';
import { ConfirmOutside, SiteTypeFields, siteValues, useSiteQuestions } from '../sites/site-fields';
import { AssociatedSites } from './associated-sites';
import { associatedSites } from './block-facts';
import { useBlockSketch } from './use-block-sketch';

const valuesOf = (block: Block | undefined) => ({
  ...siteValues(block),
  parentId: block?.parentId ?? null,
  alertMessage: block?.alertMessage ?? '',
  customerId: block?.customerId ?? null,
  omittedSiteIds: block?.omittedSiteIds ?? [],
  routeIds: block?.routes.map(({ id }) => id) ?? [],
});

/** A block's form and its map. `frame` puts the form among a saved block's other tabs. */
export function BlockEditor({
  block,
  frame = (form) => form,
}: {
  block?: Block;
  frame?: (form: ReactNode) => ReactNode;
}) {
  const [send, navigate, session, way] = [useSend(), useNavigate(), useSession(), useWayBack()];
  const { settings } = session;
  const form = useRecordForm({
    draft: `block ${block?.id ?? 'new'}`,
    initial: valuesOf(block),
    brought: useBrought<ReturnType<typeof valuesOf>>(),
    schema: blockInput,
    merge: {
      geometry: (base, mine, theirs) => base && mine && theirs && mergeEdits(base, mine, theirs),
    },
    check: ({ answers }) => questions.faultsOf(answers),
    save(input, options, { version, parentId }): Promise<Block> {
      const body = { ...input, answers: questions.toSend(input.answers) };
      return block
        ? send(blocksApi.update, { params: block, body: { ...body, version } })
        : send(blocksApi.create, { body: { ...body, parentId } }, options);
    },
    onSaved({ id, approval }) {
      toastSuccess(
        settings.SITE_WORKFLOW && approval === 'pending'
          ? 'Block saved, and waiting for approval'
          : 'Block saved',
      );
      if (!block) void navigate(way.savedAt(paths.site(id)), { replace: true });
    },
  });
  const { values } = form;
  const questions: Questions = useSiteQuestions(values, block);
  const readOnly = block ? whyNotOpen(session, blocksApi.update) : null;
  const sketch = useBlockSketch({
    value: values.geometry,
    onChange: (geometry) => form.set({ geometry }),
    parentId: values.parentId,
    isLocked: readOnly !== null,
  });
  const [opening] = useState(values.geometry);
  const [settled] = useDebouncedValue(sketch.faults.length === 0 ? values.geometry : null, 250);
  const check = useApi(blocksApi.check, settled && { body: { geometry: settled } }).data;
  const hasRoutes = settings.ROUTES && !whyNotOpen(session, routesApi.layer);
  const routes = namesOf(useFeatures(routesApi.layer, hasRoutes));
  const sites = { sitesInside: check?.sitesInside ?? [], omittedSiteIds: values.omittedSiteIds };
  const isEnlarged = useMemo(
    () => block && settled && reachesBeyond(settled.coordinates, block.geometry.coordinates),
    [block, settled],
  );

  const warnings = [
    settings.SITE_WORKFLOW &&
      block?.approval === 'rejected' &&
      `${block.decidedBy} rejected this block: ${block.decisionReason} Saving a change submits it again.`,
    settings.SITE_WORKFLOW &&
      block?.approval === 'approved' &&
      form.isDirty &&
      isEnlarged &&
      'This takes in new ground, so the block will need approval again.',
    check?.otherZones.length && `It also reaches into ${nameSome(check.otherZones)}.`,
    check?.outsideZones && 'This block lies outside every zone of the district.',
  ];
  const map = (
    <SideMap
      focus={opening}
      tool={sketch.tool}
      layers={[...sketch.parentLayers, ...siteDots(associatedSites(sites))]}
    >
      {!readOnly && <SketchToolbar sketch={sketch} />}
      <Legend items={[EXCLUSION_LEGEND]} />
    </SideMap>
  );
  return (
    <Split map={map}>
      {frame(
        <PageForm
          form={form}
          cancelTo={block ? undefined : way.cancelTo(paths.blocks)}
          readOnly={readOnly}
          blocker={sketch.blocker}
        >
          <SketchFigures sketch={sketch} />
          {sketch.parentNotice}
          {form.errors.geometry && !form.problem && <Failure>{form.errors.geometry}</Failure>}
          {(check?.zone ?? sketch.parent) && (
            <Facts
              items={{
                Zone: [check?.zone, check?.subZone].filter(Boolean).join(' · '),
                'Parent block': sketch.parent?.name,
              }}
            />
          )}
          <Warnings items={warnings.filter((warning) => typeof warning === 'string')} />
          {check?.outsideZones && form.isDirty && (
            <ConfirmOutside
              checked={values.confirmOutsideZones}
              onChange={(confirmOutsideZones) => form.set({ confirmOutsideZones })}
            />
          )}
          <TextInput label="Name" withAsterisk {...form.field('name')} />
          <SiteTypeFields kind="block" form={form} />
          {questions.fields(form)}
          <Textarea
            label="Alert message"
            description="Goes into shapefiles and KML, for whoever treats this block."
            autosize
            {...form.field('alertMessage')}
          />
          <Textarea label="Comments" autosize minRows={2} {...form.field('comments')} />
          <OptionField
            label="Customer"
            description="With one, work in this block is billable."
            list="customers"
            {...form.field('customerId')}
          />
          {hasRoutes && (
            <IdsField
              label="Linked routes"
              records={[...routes, ...(block?.routes ?? [])]}
              {...form.field('routeIds')}
            />
          )}
          {check && (
            <AssociatedSites
              {...sites}
              onChange={(omittedSiteIds) => form.set({ omittedSiteIds })}
            />
          )}
        </PageForm>,
      )}
    </Split>
  );
}
