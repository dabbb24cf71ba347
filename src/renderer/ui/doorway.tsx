import { Box, Button, Center, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { setupApi } from '../../contract/setup';
import { useApi } from '../api/hooks';
import type { FormState } from './form/use-record-form';
import { DistrictLogo, Logo } from './logo';
import { Failure } from './states';
import { ThemeToggle } from './theme-toggle';

interface Props {
  title: string;
  /** Default: the district's titles. */
  subtitle?: string;
  width?: number;
  children: ReactNode;
}

/** The frame of the screens that come before the console. */
export function Doorway({ title, subtitle, width = 400, children }: Props) {
  const district = useApi(setupApi.state, {}).data;
  return (
    <Center component="main" mih="100%" p="md" bg="var(--dipper-sunken)">
      <title>{`${title} · Dipper`}</title>
      <Box pos="absolute" top={12} right={12}>
        <ThemeToggle />
      </Box>
      <Paper withBorder shadow="xs" radius={10} p={28} w={width} maw="100%">
        <Stack gap="lg">
          <Group gap="sm" wrap="nowrap">
            {district?.logo ? (
              <DistrictLogo checksum={district.logo} height={44} />
            ) : (
              <Logo size={44} />
            )}
            <div>
              <Title order={1}>{title}</Title>
              <Text c="dimmed">{subtitle ?? district?.districtName}</Text>
              {!subtitle && <Text c="dimmed">{district?.subtitle}</Text>}
            </div>
          </Group>
          {children}
        </Stack>
      </Paper>
    </Center>
  );
}

interface FormProps {
  form: FormState;
  submit: string;
  /** Greys the button. Pressing it all the same marks what is missing. */
  isIncomplete?: boolean;
  children: ReactNode;
}

export function DoorwayForm({ form, submit, isIncomplete = false, children }: FormProps) {
  return (
    <form onSubmit={form.submit} onFocus={form.dismiss} noValidate>
      <Stack gap="sm">
        {children}
        {form.problem && <Failure>{form.problem.detail}</Failure>}
        <Button
          type="submit"
          h={36}
          mt={4}
          loading={form.isSaving}
          data-disabled={isIncomplete || undefined}
          aria-disabled={isIncomplete}
        >
          {submit}
        </Button>
      </Stack>
    </form>
  );
}
