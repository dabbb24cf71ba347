import { Alert, Anchor, Badge, Box, Group, Stack, Text } from '@mantine/core';
import type { CheckLine, SprayCheck } from '../../../contract/spray-checks';
import { CHECK_LINE_LABELS, stops, VERDICT_LABELS } from '../../../domain/rules/spray-checks';
import { count } from '../../../domain/text';
import { highlight } from '../../map/paint';
import { SideMap } from '../../map/side-map';
import { openDialog } from '../../ui/dialogs';
import { useDates } from '../../ui/use-dates';

const COLOURS = { pass: 'green', warn: 'yellow', fail: 'red', unknown: 'violet' };
const ORDER = Object.keys(VERDICT_LABELS);

function showOverCap({ subject: { overCap } }: SprayCheck): void {
  const map = () => (
    <Box h={420} display="grid">
      <SideMap focus={overCap} layers={highlight('over-cap', overCap)} />
    </Box>
  );
  openDialog('Ground over the yearly cap', map, 720);
}

function Line({ line, check }: { line: CheckLine; check: SprayCheck }) {
  const { key, verdict, reason, details, isFinal } = line;
  const listed = details.map((detail, index) => (
    <Text key={index} size="xs" c="dimmed">
      {detail}
    </Text>
  ));
  return (
    <Group role="listitem" aria-label={CHECK_LINE_LABELS[key]} gap={10} wrap="nowrap" align="start">
      <Badge color={COLOURS[verdict]} w={74} px={0} flex="none" mt={1}>
        {VERDICT_LABELS[verdict]}
      </Badge>
      <div style={{ minWidth: 0 }}>
        <Text fw={600}>{CHECK_LINE_LABELS[key]}</Text>
        <Text>
          {reason}
          {isFinal && ' This cannot be overridden.'}
        </Text>
        {details.length > 0 && (
          <details open={stops(line)}>
            <Text component="summary" size="xs" c="dimmed" style={{ cursor: 'pointer' }}>
              {count(details.length, 'record')}
            </Text>
            {listed}
          </details>
        )}
        {key === 'yearlyCap' && check.subject.overCap.coordinates.length > 0 && (
          <Anchor
            component="button"
            type="button"
            size="xs"
            underline="always"
            onClick={() => showOverCap(check)}
          >
            Show where
          </Anchor>
        )}
      </div>
    </Group>
  );
}

/** One check as it stood, with what needs attention first. */
export function CheckResult({ check }: { check: SprayCheck }) {
  const { dateTime } = useDates();
  const lines = check.lines.toSorted((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict));
  return (
    <Stack gap="sm">
      <Text size="xs" c="dimmed">
        Checked by {check.createdBy}, {dateTime(check.createdAt)}, for{' '}
        {dateTime(check.subject.scheduledAt)}
        {check.subject.emergency && `, under ${check.subject.emergency}`}.
      </Text>
      {check.overriddenAt && (
        <Alert
          color="yellow"
          p="xs"
          role="note"
          title={`Overridden by ${check.overriddenBy}, ${dateTime(check.overriddenAt)}`}
        >
          {check.overrideReason}
        </Alert>
      )}
      <Stack gap="sm" role="list" aria-label="Lines of the check">
        {lines.map((line) => (
          <Line key={line.key} line={line} check={check} />
        ))}
      </Stack>
    </Stack>
  );
}
