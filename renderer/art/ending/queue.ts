import type { CharacterId } from '../../../shared/cafe/content/characters';
import { CUSTOMER_LOOKS } from '../cafe/customers';
import { person } from '../cafe/person';
import { shrunk } from '../forms';
import { drawLayer } from './layer';

/** From the door outwards. Mabel and Odile are in bed, and Pip has pushed in. */
const QUEUE: CharacterId[] = ['banker', 'gardener', 'constable', 'captain', 'bear'];

/** Along the pavement of the street's backdrop. */
export function drawQueue(): string {
  const waiting = QUEUE.map((who, place) =>
    shrunk(
      person(CUSTOMER_LOOKS[who], { facing: 'left', stride: 0, mood: 'content' }),
      648 + place * 62,
      376 + (place % 2) * 6,
      0.95,
    ),
  );
  return drawLayer(...waiting);
}
