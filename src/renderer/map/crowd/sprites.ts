import { COLOURS, faded } from '../paint';
import { ICON_SIZE, type MarkerIcon, strokesOf } from './icons';

/** Everything that a crowd is drawn with is one picture, so the whole crowd is one draw call. */

export interface Marker {
  colour: string;
  icon: MarkerIcon | null;
  /** An outline, for what is inactive. */
  isHollow?: boolean;
}

type Pen = CanvasRenderingContext2D;

export interface Sprite {
  key: string;
  /** Its square's side, in pixels. `paint` draws about the centre. */
  size: number;
  paint: (pen: Pen) => void;
}

function disc(pen: Pen, radius: number, fill: string, line?: string, width = 1): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
  if (!line) return;
  Object.assign(pen, { strokeStyle: line, lineWidth: width });
  pen.stroke();
}

export const inksOf = ({ colour, isHollow }: Marker) =>
  isHollow ? { fill: COLOURS.white, line: colour } : { fill: colour, line: COLOURS.white };

export function markerSprite(marker: Marker, isSmall: boolean): Sprite {
  const [{ fill, line }, { icon }] = [inksOf(marker), marker];
  const key = `${fill} ${line} ${isSmall || icon}`;
  if (isSmall) return { key, size: 9, paint: (pen) => disc(pen, 3.2, fill, line, 0.9) };
  const paint = (pen: Pen) => {
    disc(pen, icon ? 10 : 6, fill, line, 1.4);
    pen.scale(0.56, 0.56);
    pen.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
    Object.assign(pen, { lineWidth: 2.2, lineCap: 'round', lineJoin: 'round' });
    for (const path of icon ? strokesOf(icon) : []) pen.stroke(new Path2D(path));
  };
  return { key, size: 24, paint };
}

export const BUBBLES = [
  { from: 750, radius: 40, colour: '#5f3dc4' },
  { from: 100, radius: 30, colour: '#1864ab' },
  { from: 0, radius: 20, colour: '#0b7285' },
] as const;

/** The outer ring is faint, so that what lies under a cluster can still be seen. */
export const bubbleSprite = ({ radius, colour }: (typeof BUBBLES)[number]): Sprite => ({
  key: `bubble ${radius}`,
  size: 2 * radius + 2,
  paint(pen) {
    disc(pen, radius, faded(colour, 0.16));
    disc(pen, 7 + radius * 0.36, colour, COLOURS.white);
  },
});

export const LETTERS = '0123456789.k'.split('');
export const widthOf = (letter: string) => (letter === '.' ? 3.5 : 7.4);

export const letterSprite = (letter: string): Sprite => ({
  key: letter,
  size: 16,
  paint(pen) {
    const font = '600 12px "Inter Variable", sans-serif';
    Object.assign(pen, { font, fillStyle: COLOURS.white, textAlign: 'center' });
    pen.fillText(letter, 0, 4.3);
  },
});

const [SCALE, ATLAS_WIDTH] = [2, 1024];

export function atlasOf(sprites: Sprite[]) {
  const mapping: Record<string, { x: number; y: number; width: number; height: number }> = {};
  let [x, y, bottom] = [0, 0, 0];
  for (const { key, size } of sprites) {
    const side = size * SCALE;
    if (x + side > ATLAS_WIDTH) [x, y] = [0, bottom];
    mapping[key] = { x, y, width: side, height: side };
    [x, bottom] = [x + side, Math.max(bottom, y + side)];
  }
  const canvas = Object.assign(document.createElement('canvas'), {
    width: ATLAS_WIDTH,
    height: bottom,
  });
  // Kept in main memory: handing it to WebGL would otherwise wait for the graphics card twice.
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  for (const { key, paint } of sprites) {
    const place = mapping[key];
    if (!pen || !place) continue;
    pen.setTransform(SCALE, 0, 0, SCALE, place.x + place.width / 2, place.y + place.height / 2);
    paint(pen);
  }
  return { canvas, mapping };
}
