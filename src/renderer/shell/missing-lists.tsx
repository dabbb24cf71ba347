import { Anchor } from '@mantine/core';
import { QueryStatus } from '@reduxjs/toolkit/query';
import { IconAlertCircle } from '@tabler/icons-react';
import { useDispatch, useSelector } from 'react-redux';
import { ENTITIES, type Entity } from '../../contract/core/entities';
import type { Problem } from '../../contract/core/problem';
import { useDesktopStatus } from '../api/desktop';
import { refresh } from '../api/hooks';
import { Banner } from '../ui/banner';
import type { store } from './store';

const PICKED_FROM = /\/(options|lookups)$/;

function causeIn({ api }: ReturnType<typeof store.getState>): string | undefined {
  return Object.values(api.queries)
    .filter((query) => query?.data === undefined && PICKED_FROM.test(query?.endpointName ?? ''))
    .map((query) => (query?.status === QueryStatus.rejected ? (query.error as Problem) : undefined))
    .find((problem) => problem && (problem.status === 0 || problem.status >= 500))?.detail;
}

/** A picker whose list did not come would only look empty, so the failure is told here. */
export function MissingLists() {
  const [dispatch, cause] = [useDispatch(), useSelector(causeIn)];
  const outage = useDesktopStatus()?.outage;
  if (outage || !cause) return null;
  return (
    <Banner label="Master data" icon={IconAlertCircle} color="red">
      <b>Unable to load master data.</b>&ensp;{cause} Some choices are missing.{' '}
      <Anchor
        component="button"
        underline="always"
        onClick={() => refresh(dispatch, Object.keys(ENTITIES) as Entity[])}
      >
        Try again
      </Anchor>
    </Banner>
  );
}
