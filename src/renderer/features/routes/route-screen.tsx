import { Textarea, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router';
import { blocksApi } from '../../../contract/blocks';
import { routeDocuments } from '../../../contract/documents';
import { routeInput, routesApi, type SprayRoute } from '../../../contract/routes';
import { whyNotDeactivateRoute, whyNotUseRoutes } from '../../../domain/rules/routes';
import { useSend } from '../../api/hooks';
import { useFeatures } from '../../api/layer-cache';
import { useSession, whyNotOpen } from '../../api/session';
import { highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { SketchFigures, SketchToolbar } from '../../map/sketch/sketch-controls';
import { useSketch } from '../../map/sketch/use-sketch';
import type { Questions } from '../../ui/dynamic/use-questions';
import { IdsField, namesOf } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { useBrought } from '../../ui/form/use-brought';
import { useRecordForm } from '../../ui/form/use-record-form';
import { ShowOnMap } from '../../ui/map-links';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { ActiveButton } from '../../ui/record-buttons';
import { Failure } from '../../ui/states';
import { InactiveBadge } from '../../ui/status';
import { toastSuccess } from '../../ui/toasts';
import { useWayBack } from '../../ui/use-way-back';
import { WithRecord } from '../../ui/with-record';
import { ConfirmOutside, SiteTypeFields, siteValues, useSiteQuestions } from '../sites/site-fields';
import { attachmentTabs, LEAVES_THE_MAP, SiteTabs } from '../sites/site-page';

const PARENT = { label: 'Routes', to: paths.routes };

const valuesOf = (route: SprayRoute | undefined) => ({
  ...siteValues(route),
  blockIds: route?.blocks.map(({ id }) => id) ?? [],
});

function RouteEditor({ route }: { route?: SprayRoute }) {
  const [send, navigate, session, way] = [useSend(), useNavigate(), useSession(), useWayBack()];
  const form = useRecordForm({
    draft: `route ${route?.id ?? 'new'}`,
    initial: valuesOf(route),
    brought: useBrought<ReturnType<typeof valuesOf>>(),
    schema: routeInput,
    check: ({ answers }) => questions.faultsOf(answers),
    save(input, options, { version }): Promise<SprayRoute> {
      const body = { ...input, answers: questions.toSend(input.answers) };
      return route
        ? send(routesApi.update, { params: route, body: { ...body, version } })
        : send(routesApi.create, { body }, options);
    },
    onSaved({ id }) {
      toastSuccess('Route saved');
      if (!route) void navigate(way.savedAt(paths.site(id)), { replace: true });
    },
  });
  const { values } = form;
  const questions: Questions = useSiteQuestions(values, route);
  const readOnly =
    whyNotUseRoutes(session.settings) ?? (route ? whyNotOpen(session, routesApi.update) : null);
  const sketch = useSketch(
    'MultiLineString',
    values.geometry,
    (geometry) => form.set({ geometry }),
    readOnly !== null,
  );
  const [opening] = useState(values.geometry);
  const blocks = useFeatures(blocksApi.layer, !whyNotOpen(session, blocksApi.layer));
  const fields = (
    <PageForm
      form={form}
      cancelTo={route ? undefined : way.cancelTo(paths.routes)}
      readOnly={readOnly}
      blocker={sketch.blocker}
    >
      <SketchFigures sketch={sketch} />
      {form.errors.geometry && !form.problem && <Failure>{form.errors.geometry}</Failure>}
      {(form.problem?.needs === 'confirmation' || values.confirmOutsideZones) && (
        <ConfirmOutside
          checked={values.confirmOutsideZones}
          onChange={(confirmOutsideZones) => form.set({ confirmOutsideZones })}
        />
      )}
      <TextInput label="Name" withAsterisk {...form.field('name')} />
      <SiteTypeFields kind="route" form={form} />
      {questions.fields(form)}
      <IdsField
        label="Linked blocks"
        description="A plan of these blocks offers this route."
        records={[...namesOf(blocks), ...(route?.blocks ?? [])]}
        {...form.field('blockIds')}
      />
      <Textarea label="Comments" autosize minRows={2} {...form.field('comments')} />
    </PageForm>
  );
  const linked = highlight(
    'linked',
    blocks.filter(({ id }) => values.blockIds.includes(id)),
  );
  return (
    <Split
      map={
        <SideMap focus={opening} tool={sketch.tool} layers={linked}>
          {!readOnly && <SketchToolbar sketch={sketch} />}
        </SideMap>
      }
    >
      {route ? (
        <SiteTabs
          id={route.id}
          tabs={[
            { label: 'Details', content: fields },
            ...attachmentTabs(route.id, routeDocuments, routesApi.history),
          ]}
        />
      ) : (
        fields
      )}
    </Split>
  );
}

export function NewRouteScreen() {
  return (
    <Page title="Add route" parent={PARENT}>
      <RouteEditor />
    </Page>
  );
}

export function RouteScreen() {
  return (
    <WithRecord route={routesApi.get}>
      {(route) => (
        <Page
          name={route.name}
          parent={PARENT}
          badges={!route.active && <InactiveBadge />}
          actions={
            <>
              <ActiveButton
                records={[route]}
                consequence={LEAVES_THE_MAP}
                route={routesApi.setActive}
                blocker={whyNotDeactivateRoute(route)}
              />
              <ShowOnMap mode="route_selected" ids={[route.id]} />
            </>
          }
        >
          <RouteEditor route={route} />
        </Page>
      )}
    </WithRecord>
  );
}
