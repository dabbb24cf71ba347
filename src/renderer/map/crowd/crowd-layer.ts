import { IconLayer } from '@deck.gl/layers';
import { sum } from '../../../domain/arrays';
import type { Position } from '../../../domain/geometry/types';
import type { Layer } from '../layer';
import { bubbleOf, type Mark } from './marks';
import {
  atlasOf,
  BUBBLES,
  bubbleSprite,
  LETTERS,
  letterSprite,
  type Marker,
  markerSprite,
  type Sprite,
  widthOf,
} from './sprites';

interface Placed {
  position: Position;
  sprite: Sprite;
  right?: number;
}

/** It only grows, and is painted again when a marker is first seen. */
const known = new Map(
  [...BUBBLES.map(bubbleSprite), ...LETTERS.map(letterSprite)].map((each) => [each.key, each]),
);
let atlas: ReturnType<typeof atlasOf> | undefined;

function abbreviated(count: number): string {
  if (count < 1000) return String(count);
  return `${count < 10_000 ? Math.round(count / 100) / 10 : Math.round(count / 1000)}k`;
}

function placeCluster({ position, count }: Mark): Placed[] {
  const letters = abbreviated(count).split('');
  let edge = -sum(letters.map(widthOf)) / 2;
  return [
    { position, sprite: bubbleSprite(bubbleOf(count)) },
    ...letters.map((letter) => {
      edge += widthOf(letter);
      return { position, sprite: letterSprite(letter), right: edge - widthOf(letter) / 2 };
    }),
  ];
}

export function crowdLayer(id: string, marks: Mark[], areSmall: boolean, opacity = 1): Layer {
  const sprites = new Map<Marker, Sprite>();
  const data = marks.flatMap((mark): Placed | Placed[] => {
    if (mark.count > 1) return placeCluster(mark);
    const sprite = sprites.get(mark.marker) ?? markerSprite(mark.marker, areSmall);
    sprites.set(mark.marker, sprite);
    return { position: mark.position, sprite };
  });
  const added = [...sprites.values()].filter(({ key }) => !known.has(key));
  for (const sprite of added) known.set(sprite.key, sprite);
  if (!atlas || added.length > 0) atlas = atlasOf([...known.values()]);
  return new IconLayer<Placed>({
    id,
    data,
    opacity,
    iconAtlas: atlas.canvas as unknown as string,
    iconMapping: atlas.mapping,
    getPosition: ({ position }) => position,
    getIcon: ({ sprite }) => sprite.key,
    getSize: ({ sprite }) => sprite.size,
    getPixelOffset: ({ right = 0 }) => [right, 0],
    parameters: { depthCompare: 'always' },
  });
}
