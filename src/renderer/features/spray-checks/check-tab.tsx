import { Anchor, Badge, Button, Group, Text } from '@mantine/core';
import type { Plan } from '../../../contract/plans';
import { type CheckStanding, sprayChecksApi as api } from '../../../contract/spray-checks';
import { isOpenPlan } from '../../../domain/rules/plans';
import {
  CHECK_LINE_LABELS,
  OUTCOME_LABELS,
  stops,
  whyNotCleared,
  whyNotOverride,
} from '../../../domain/rules/spray-checks';
import { nameSome } from '../../../domain/text';
import { useApi, useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { openDialog } from '../../ui/dialogs';
import { FormProblem } from '../../ui/form/form';
import { NumberField } from '../../ui/form/number-field';
import { askForReason } from '../../ui/form/reason-dialog';
import { useRecordForm } from '../../ui/form/use-record-form';
import { Scroll, Section } from '../../ui/page';
import { Failure, Loaded } from '../../ui/states';
import { useDates } from '../../ui/use-dates';
import { CheckResult } from './check-result';

const COLOURS = { passed: 'green', stopped: 'red', overridden: 'yellow' };

const useStanding = ({ id }: Plan) => useApi(api.standing, { params: { id } });

/** Why a plan cannot be scheduled yet. Until that is known, the server's answer will say. */
export function useClearance(plan: Plan) {
  const standing = useStanding(plan).current;
  return standing ? whyNotCleared(standing) : null;
}

/** Beside a plan's status: how its check stands, and whether its file is stale. */
export function SafetyBadges({ plan }: { plan: Plan }) {
  const standing = useStanding(plan).current;
  if (!standing || !isOpenPlan(plan.status)) return null;
  const { check, voidedBy } = standing;
  const isVoid = voidedBy.length > 0;
  return (
    <>
      <Badge flex="none" color={check ? (isVoid ? 'red' : COLOURS[check.outcome]) : 'gray'}>
        {check
          ? `Check ${isVoid ? 'void' : OUTCOME_LABELS[check.outcome].toLowerCase()}`
          : 'Not checked'}
      </Badge>
      {plan.isStale && (
        <Badge flex="none" color="red">
          Stale
        </Badge>
      )}
    </>
  );
}

function RunCheck({ plan, isAgain }: { plan: Plan; isAgain: boolean }) {
  const send = useSend();
  const form = useRecordForm({
    initial: { windMph: null, fahrenheit: null },
    schema: api.run.body,
    save: (body, options) => send(api.run, { params: plan, body }, options),
  });
  return (
    <>
      <Group
        gap="sm"
        align="end"
        wrap="nowrap"
        renderRoot={(props) => <form {...props} noValidate onSubmit={form.submit} />}
      >
        <NumberField
          label="Expected wind"
          unit="mph"
          placeholder="Forecast"
          {...form.field('windMph')}
        />
        <NumberField
          label="Temperature"
          unit="°F"
          placeholder="Forecast"
          allowNegative
          {...form.field('fahrenheit')}
        />
        <Button type="submit" flex="none" loading={form.isSaving}>
          {isAgain ? 'Check again' : 'Run check'}
        </Button>
      </Group>
      <FormProblem form={form} />
    </>
  );
}

function Override({ standing }: { standing: CheckStanding }) {
  const [send, can, { check }] = [useSend(), useCan(), standing];
  if (check?.outcome !== 'stopped' || standing.voidedBy.length > 0) return null;
  const blocker = whyNotOverride(standing);
  const names = check.lines.filter(stops).map(({ key }) => CHECK_LINE_LABELS[key].toLowerCase());
  const ask = () =>
    askForReason({
      verb: 'Override',
      title: 'Override the check',
      consequence: `You answer for: ${nameSome(names, names.length)}. Your name and reason are kept with the plan.`,
      schema: api.override.body,
      act: (reason) => send(api.override, { params: check, body: { reason } }),
    });
  return (
    <Group justify="space-between" wrap="nowrap">
      <Text fw={600}>
        Mend what did not pass, and check again
        {blocker || can(api.override) ? '.' : ', or ask a supervisor to override it.'}
      </Text>
      <ActionButton flex="none" needs={api.override} blocker={blocker} onClick={ask}>
        Override
      </ActionButton>
    </Group>
  );
}

export function CheckTab({ plan }: { plan: Plan }) {
  const [can, { dateTime }, isOpen] = [useCan(), useDates(), isOpenPlan(plan.status)];
  return (
    <Loaded query={useStanding(plan)}>
      {(standing) => (
        <Scroll>
          {isOpen && can(api.run) && <RunCheck plan={plan} isAgain={standing.check !== null} />}
          {standing.voidedBy.length > 0 && <Failure>{whyNotCleared(standing)}</Failure>}
          {isOpen && <Override standing={standing} />}
          {standing.check ? (
            <CheckResult check={standing.check} />
          ) : (
            <Text c="dimmed">
              {isOpen
                ? 'A plan is checked before it is scheduled, and until then its files say DRAFT. Send its notices first.'
                : 'This plan was never checked.'}
            </Text>
          )}
          <Section title="Earlier checks">
            {standing.earlier.map((check) => (
              <Anchor
                key={check.id}
                component="button"
                type="button"
                display="block"
                py={3}
                onClick={() =>
                  openDialog('Earlier check', () => <CheckResult check={check} />, 560)
                }
              >
                {dateTime(check.createdAt)}: {OUTCOME_LABELS[check.outcome]}
              </Anchor>
            ))}
          </Section>
        </Scroll>
      )}
    </Loaded>
  );
}
