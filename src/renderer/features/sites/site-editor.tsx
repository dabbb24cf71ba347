import { Textarea, TextInput } from '@mantine/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { useNavigate } from 'react-router';
import { siteDocuments } from '../../../contract/documents';
import { siteRecordInput } from '../../../contract/site-inputs';
import { type Site, siteRecordsApi } from '../../../contract/site-records';
import type { Point } from '../../../domain/geometry/types';
import { useSend } from '../../api/hooks';
import { useLookups, useSession, whyNotOpen } from '../../api/session';
import type { Questions } from '../../ui/dynamic/use-questions';
import { Facts } from '../../ui/facts';
import { PageForm } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { useBrought } from '../../ui/form/use-brought';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { RecordTabs } from '../../ui/record-tabs';
import { toastSuccess } from '../../ui/toasts';
import { useWayBack } from '../../ui/use-way-back';
import { FlagNotices } from './flag-notices';
import { ConfirmOutside, SiteTypeFields, useSiteQuestions } from './site-fields';
import {
  CodeFields,
  HabitatFields,
  type SiteValues,
  tabOf,
  valuesOf,
  VisitFields,
} from './site-form';
import { SITE_VIEWS } from './site-list';
import { attachmentTabs, useSiteTab } from './site-page';
import { usePlacement, useShaping } from './site-shape';

interface Props {
  kind: Site['kind'];
  site?: Site;
  /** Where a new point site starts. */
  spot?: Point | null;
}

/** One form across three tabs, beside its map. A saved site also has its attachments and history. */
export function SiteEditor({ kind, site, spot = null }: Props) {
  const [send, navigate, session, way] = [useSend(), useNavigate(), useSession(), useWayBack()];
  const form = useRecordForm({
    draft: `site ${site?.id ?? `${kind} ${spot?.coordinates.join()}`}`,
    initial: { ...valuesOf(site), geometry: site?.geometry ?? spot },
    brought: useBrought<SiteValues>(),
    schema: siteRecordInput,
    check: ({ answers }) => questions.faultsOf(answers),
    save(input, options, { version }): Promise<Site> {
      const body = { ...input, answers: questions.toSend(input.answers) };
      return site
        ? send(siteRecordsApi.update, { params: site, body: { ...body, version } })
        : send(siteRecordsApi.create, { body }, options);
    },
    onSaved({ id }) {
      toastSuccess('Site saved');
      if (!site) void navigate(way.savedAt(paths.site(id)), { replace: true });
    },
  });
  const { values, field } = form;
  const questions: Questions = useSiteQuestions(values, site);
  const readOnly = site ? whyNotOpen(session, siteRecordsApi.update) : null;
  const shaping = useShaping(kind, form, readOnly !== null);
  const placement = usePlacement(values.geometry, site?.id);
  const type = useLookups().siteTypes.find(({ id }) => id === values.siteTypeId);

  const [ownTab, inAddress] = [useState('1'), useSiteTab(site?.id ?? 0)];
  const [tab, setTab] = site ? inAddress : ownTab;
  // Only a try at saving turns to a fault's tab. Mending one field must not move the user on.
  const [tries, setTries] = useState(0);
  const showFault = useEffectEvent(() => {
    const faulty = Object.keys(form.errors).map(tabOf);
    if (faulty.length > 0 && !faulty.some((own) => own === Number(tab)))
      setTab(String(Math.min(...faulty)));
  });
  useEffect(() => showFault(), [tries, form.problem]);
  const submit: typeof form.submit = (event) => {
    setTries(tries + 1);
    form.submit(event);
  };

  const details = (
    <>
      <FlagNotices flags={site?.flags.filter(({ isHazard }) => isHazard) ?? []} />
      <TextInput label="Name" withAsterisk {...field('name')} />
      <SiteTypeFields kind={kind} form={form} />
      {(type?.isObstruction === true || values.heightFeet !== null) && (
        <NumberField label="Height above ground" unit="ft" {...field('heightFeet')} />
      )}
      {questions.fields(form)}
      <CodeFields form={form} />
      {shaping.fields}
      <Facts items={{ Zone: placement.zone }} />
      {placement.warnings}
      <Textarea label="Comments" autosize minRows={2} {...field('comments')} />
    </>
  );
  const asksToConfirm =
    form.problem?.needs === 'confirmation' || (placement.isOutside && (!site || form.isDirty));
  return (
    <Split map={shaping.map}>
      <RecordTabs
        value={tab}
        onChange={setTab}
        form={{
          tabs: [
            { label: 'Details', content: details },
            { label: 'Habitat', content: <HabitatFields form={form} /> },
            { label: 'Visits', content: <VisitFields form={form} site={site} /> },
          ],
          frame: (panels) => (
            <PageForm
              form={{ ...form, submit }}
              cancelTo={site ? undefined : way.cancelTo(SITE_VIEWS[kind].to)}
              readOnly={readOnly}
              blocker={shaping.blocker}
              footer={
                asksToConfirm && (
                  <ConfirmOutside
                    checked={values.confirmOutsideZones}
                    onChange={(confirmOutsideZones) => form.set({ confirmOutsideZones })}
                  />
                )
              }
            >
              {panels}
            </PageForm>
          ),
        }}
        tabs={site ? attachmentTabs(site.id, siteDocuments, siteRecordsApi.history) : []}
      />
    </Split>
  );
}
