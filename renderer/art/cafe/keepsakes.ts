import type { CharacterId } from '../../../shared/cafe/content/characters';
import { shrunk, slab } from '../forms';
import { PAINT } from '../palette';
import { keepsakeShapes } from '../regulars/keepsakes';

interface Place {
  x: number;
  y: number;
  scale: number;
  /** Whether it comes with a shelf of its own. */
  shelved?: boolean;
}

/** All on the back wall, where nobody walks, and clear of the dishes and the furnishings. */
const PLACES: Record<CharacterId, Place> = {
  constable: { x: 50, y: 240, scale: 0.85, shelved: true },
  granny: { x: 1230, y: 161, scale: 0.85 },
  child: { x: 856, y: 76, scale: 0.72 },
  captain: { x: 1233, y: 238, scale: 1, shelved: true },
  painter: { x: 588, y: 131, scale: 0.9 },
  banker: { x: 757, y: 122, scale: 0.8, shelved: true },
  gardener: { x: 1184, y: 161, scale: 0.9 },
  bear: { x: 977, y: 105, scale: 0.74 },
};

export function keepsakeInRoom(who: CharacterId): string {
  const { x, y, scale, shelved } = PLACES[who];
  const shelf = shelved ? slab(-33, -1, 66, 9, 3, PAINT.wood) : '';
  return shrunk(shelf + keepsakeShapes(who), x, y, scale);
}
