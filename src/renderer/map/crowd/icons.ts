import alert from '@tabler/icons/outline/alert-triangle.svg?raw';
import tower from '@tabler/icons/outline/antenna.svg?raw';
import bucket from '@tabler/icons/outline/bucket.svg?raw';
import trap from '@tabler/icons/outline/bug.svg?raw';
import drop from '@tabler/icons/outline/droplet.svg?raw';
import drain from '@tabler/icons/outline/grid-4x4.svg?raw';
import house from '@tabler/icons/outline/home.svg?raw';
import phone from '@tabler/icons/outline/phone.svg?raw';
import plant from '@tabler/icons/outline/plant.svg?raw';
import pool from '@tabler/icons/outline/pool.svg?raw';
import tire from '@tabler/icons/outline/wheel.svg?raw';
import type { SITE_ICON_LABELS } from '../../../domain/site-kinds';

export type MarkerIcon = keyof typeof SITE_ICON_LABELS | 'phone';

const FILES: Record<MarkerIcon, string> = {
  alert,
  tower,
  bucket,
  trap,
  drop,
  drain,
  house,
  phone,
  plant,
  pool,
  tire,
};

export const ICON_SIZE = 24;

/** An icon's strokes, which a canvas can draw at once. An image would have to be waited for. */
export const strokesOf = (icon: MarkerIcon) =>
  Array.from(FILES[icon].matchAll(/<path d="([^"]+)"/g), ([, path = '']) => path);
