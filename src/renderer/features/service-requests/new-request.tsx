import { Button, Kbd, Text } from '@mantine/core';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { HEADERS } from '../../../contract/core/route';
import { formsApi } from '../../../contract/forms';
import {
  type RequestInput,
  requestInput,
  type RequestRow,
  serviceRequestsApi,
} from '../../../contract/service-requests';
import { checkAnswers, underAnswers } from '../../../domain/forms/answers';
import { askedOf } from '../../../domain/forms/type-selection';
import {
  requestFaults,
  requestNumber,
  STAFF_SOURCE_LABELS,
} from '../../../domain/rules/service-requests';
import { useApi, useSend } from '../../api/hooks';
import { useConfirmPlace, usePlace } from '../../map/use-place';
import { TimeField } from '../../ui/form/calendar-fields';
import { ChoiceField } from '../../ui/form/fields';
import { PageForm } from '../../ui/form/form';
import { Pair } from '../../ui/form/pair';
import { useBrought } from '../../ui/form/use-brought';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Page, Split } from '../../ui/page';
import { paths } from '../../ui/paths';
import { useIsDark } from '../../ui/theme-toggle';
import { toastSuccess } from '../../ui/toasts';
import { useWayBack } from '../../ui/use-way-back';
import { AssigneeFields } from './assign';
import { movingFrom, RequestFormFields } from './request-fields';
import classes from './service-requests.module.css';
import { nearbyLayers, SurroundingsLists, useSurroundings } from './surroundings';

export const PARENT = { label: 'Service requests', to: paths.serviceRequests };

const BLANK = { ...requestInput.parse({ typeIds: [1] }), typeIds: [], assignByZone: true };

function Intake({ onWaiting }: { onWaiting: () => void }) {
  const [send, navigate, way] = [useSend(), useNavigate(), useWayBack()];
  const brought = useBrought<RequestInput>();
  const cards = useApi(formsApi.requestCards, {}).data ?? [];
  const confirmPlace = useConfirmPlace(true);
  const form = useRecordForm({
    draft: 'service request new',
    initial: BLANK,
    brought,
    schema: requestInput,
    check(values) {
      const { questions, answers } = askedOf(cards, values);
      return { ...requestFaults(values), ...underAnswers(checkAnswers(questions, answers).errors) };
    },
    async save(input, options) {
      await confirmPlace(input);
      // The draft keeps this key, so a save that is tried again after a reload is still one request.
      const intakeKey = options.headers?.[HEADERS.idempotencyKey];
      const body = { intakeKey, ...input, answers: askedOf(cards, input).answers };
      // The desktop console answers without an id when it keeps the request for later.
      return (await send(serviceRequestsApi.create, { body })) as { id?: number };
    },
    onSaved({ id }) {
      if (id === undefined) {
        toastSuccess('The request waits on this computer, and is sent when the server is back');
        return onWaiting();
      }
      toastSuccess(`Saved ${requestNumber({ id })}`);
      void navigate(way.savedAt(paths.serviceRequest(id)), { replace: true });
    },
  });
  const { values, set } = form;
  const around = useSurroundings(values);
  const place = usePlace(
    values,
    form.errors,
    movingFrom(brought?.apn, form),
    false,
    nearbyLayers(around, useIsDark()),
    true,
  );
  const sameCaller = ({ callerName, callerPhone, callerEmail }: RequestRow) =>
    callerName && (
      <Button
        variant="default"
        h={24}
        px={8}
        onClick={() => set({ callerName, callerPhone, callerEmail })}
      >
        Same caller
      </Button>
    );
  return (
    <Split
      map={
        <div className={classes.beside}>
          {place.map}
          <div className={classes.known} role="region" aria-label="Already known" tabIndex={0}>
            {around ? (
              <SurroundingsLists around={around} onHistory={sameCaller} />
            ) : (
              <Text c="dimmed">
                Earlier and nearby requests show here while the server answers.
              </Text>
            )}
          </div>
        </div>
      }
    >
      <PageForm
        form={form}
        cancelTo={way.cancelTo(paths.serviceRequests)}
        footer={
          <Text size="xs" c="dimmed">
            <Kbd size="xs">Ctrl</Kbd> + <Kbd size="xs">Enter</Kbd> saves from any field.
          </Text>
        }
      >
        <RequestFormFields isNew form={form} cards={cards} place={place} around={around}>
          <AssigneeFields
            values={values}
            error={form.errors.assigneeId}
            technician={values.latitude === null ? undefined : around?.technician}
            set={set}
          />
          <Pair>
            <ChoiceField label="Came by" labels={STAFF_SOURCE_LABELS} {...form.field('source')} />
            <TimeField label="Received, if not now" {...form.field('receivedAt')} />
          </Pair>
        </RequestFormFields>
      </PageForm>
    </Split>
  );
}

export function NewRequestScreen() {
  // A request that is brought back for mending, and each new one after it, starts a fresh form.
  const [turn, setTurn] = useState(0);
  const { state } = useLocation() as { state: { brought?: unknown } | null };
  const [taken, setTaken] = useState(state?.brought);
  if (state?.brought && state.brought !== taken) {
    setTaken(state.brought);
    setTurn(turn + 1);
  }
  return (
    <Page title="Add service request" parent={PARENT}>
      <Intake key={turn} onWaiting={() => setTurn(turn + 1)} />
    </Page>
  );
}
