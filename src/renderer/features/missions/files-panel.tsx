import { Badge, Group, Paper, Stack, Text } from '@mantine/core';
import { type AsApplied, type MissionFile, missionsApi, removal } from '../../../contract/missions';
import type { Plan } from '../../../contract/plans';
import { treatmentsApi } from '../../../contract/treatments';
import { SOURCE_LABELS } from '../../../domain/missions/choices';
import { inAcres, logFacts } from '../../../domain/missions/wording';
import { whyNotTreatPlan } from '../../../domain/rules/treatments';
import { download } from '../../api/download';
import { useSend } from '../../api/hooks';
import { useCan } from '../../api/session';
import { ActionButton } from '../../ui/action-button';
import { Facts, RelatedRow } from '../../ui/facts';
import { IdField } from '../../ui/form/fields';
import { askForReason } from '../../ui/form/reason-dialog';
import { Section } from '../../ui/page';
import { paths } from '../../ui/paths';
import { Warnings } from '../../ui/states';
import { toastError } from '../../ui/toasts';
import { useDates } from '../../ui/use-dates';
import { openSortieForm } from './sortie-dialog';

interface Props {
  plan: Plan;
  applied: AsApplied;
}

function FileCard({ plan, applied, file }: Props & { file: MissionFile }) {
  const [send, can, { dateTime }] = [useSend(), useCan(), useDates()];
  const params = { id: file.id };
  const remove = () =>
    askForReason({
      verb: 'Remove',
      title: `Remove ${file.name}`,
      consequence:
        "Its ground no longer counts as sprayed. A treatment record stays, and the plan's history keeps any breach.",
      schema: removal,
      act: (reason) => send(missionsApi.remove, { params, query: { reason } }),
    });
  return (
    <Paper withBorder p="sm" component="article" aria-label={file.name} flex="none">
      <Stack gap={8}>
        <Group gap={8} wrap="nowrap">
          <Text fw={600} truncate flex={1}>
            {file.name}
          </Text>
          {file.log && !file.treatmentId && <Badge color="yellow">Not recorded</Badge>}
          <Badge color="gray">{SOURCE_LABELS[file.source]}</Badge>
        </Group>
        <Facts
          items={{
            ...(file.log && logFacts({ ...file.log, swathFeet: file.swathFeet }, dateTime)),
            Area: inAcres(file.acres),
            Added: `${dateTime(file.createdAt)} by ${file.createdBy}`,
          }}
        />
        <Warnings items={file.notes} />
        {file.log && applied.treatments.length > 0 && (
          <IdField
            label="Treatment record"
            placeholder="None, or choose one made in the field"
            disabled={!can(missionsApi.link)}
            records={applied.treatments.map(({ id, startedAt, summary }) => ({
              id,
              name: `${dateTime(startedAt)}, ${summary}`,
            }))}
            value={file.treatmentId}
            onChange={(treatmentId) =>
              void send(missionsApi.link, { params, body: { treatmentId } }).catch(toastError)
            }
          />
        )}
        <Group gap={8}>
          {file.log && !file.treatmentId && (
            <ActionButton
              primary
              needs={missionsApi.recordSortie}
              blocker={whyNotTreatPlan(plan.status)}
              onClick={() => openSortieForm(plan, applied, file)}
            >
              Record treatment
            </ActionButton>
          )}
          <ActionButton onClick={() => download(missionsApi.original, { params })}>
            Download
          </ActionButton>
          <ActionButton needs={missionsApi.remove} onClick={remove}>
            Remove
          </ActionButton>
        </Group>
      </Stack>
    </Paper>
  );
}

export function FilesPanel(props: Props) {
  const [{ files, treatments }, { dateTime }, can] = [props.applied, useDates(), useCan()];
  return (
    <>
      {files.length === 0 && <Text c="dimmed">No log or drift file has been added.</Text>}
      {files.map((file) => (
        <FileCard key={file.id} file={file} {...props} />
      ))}
      <Section
        title="Treatment records"
        empty="None yet. Each sortie or truck-night has one, which draws its stock."
      >
        {treatments.map(({ id, summary, startedAt, applicator, acres }) => (
          <RelatedRow
            key={id}
            name={summary}
            to={can(treatmentsApi.get) ? paths.operation({ kind: 'treatment', id }) : undefined}
            detail={[dateTime(startedAt), applicator, acres === null ? null : inAcres(acres)]}
          >
            {!files.some(({ treatmentId }) => treatmentId === id) && 'No log'}
          </RelatedRow>
        ))}
      </Section>
    </>
  );
}
