import { Box, Button, Group } from '@mantine/core';
import { useEffect, useMemo, useState } from 'react';
import { Link } from 'react-router';
import { problemOf } from '../api/request';
import { openDialog } from '../ui/dialogs';
import { paths } from '../ui/paths';
import { Failure, Waiting } from '../ui/states';
import { boxOfFeatures, findTargets } from './locate';
import { highlight } from './paint';
import { type Target, useRegistry } from './registry';
import { useDistrict } from './shown-layers';
import { SideMap } from './side-map';

function Preview({ target }: { target: Target }) {
  const [{ layers }, district] = [useRegistry(), useDistrict()];
  const [found, setFound] = useState<Awaited<ReturnType<typeof findTargets>> | string>();
  useEffect(() => {
    findTargets(layers, [target], district).then(setFound, (error: unknown) =>
      setFound(problemOf(error).detail),
    );
  }, [layers, target, district]);
  const marked = useMemo(() => (Array.isArray(found) ? highlight('preview', found) : []), [found]);
  if (!found) return <Waiting />;
  if (typeof found === 'string') return <Failure>{found}</Failure>;
  return <SideMap layers={marked} focus={boxOfFeatures(found)} />;
}

/** A look at where some records are, without leaving their list or form. */
export function openMapPreview(target: Target): void {
  const render = (close: () => void) => (
    <>
      <Box h={350} display="grid">
        <Preview target={target} />
      </Box>
      <Group mt="sm" justify="end">
        <Button
          component={Link}
          to={paths.onMap(`${target.as}_selected`, target.ids)}
          onClick={close}
        >
          Open the full map
        </Button>
      </Group>
    </>
  );
  openDialog('Map preview', render, 582);
}
