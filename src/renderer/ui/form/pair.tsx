import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';

/** Fields two to a row. */
export const Pair = ({ children }: { children: ReactNode }) => (
  <SimpleGrid cols={2} spacing="sm">
    {children}
  </SimpleGrid>
);
