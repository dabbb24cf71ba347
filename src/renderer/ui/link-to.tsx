import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

export const LinkTo = (props: { to: string; children: ReactNode; onClick?: () => void }) => (
  <Anchor component={Link} fw={500} {...props} />
);
