import type { CharacterId } from '../../cafe/content/characters';
import { BANKER_SCENES } from './scenes/banker';
import { BEAR_SCENES } from './scenes/bear';
import { CAPTAIN_SCENES } from './scenes/captain';
import { CHILD_SCENES } from './scenes/child';
import { CONSTABLE_SCENES } from './scenes/constable';
import { GARDENER_SCENES } from './scenes/gardener';
import { GRANNY_SCENES } from './scenes/granny';
import { PAINTER_SCENES } from './scenes/painter';
import type { Scene } from './story';

/** A scene for each row of `CHAPTERS`, in the same order. Only the page loads these. */
export const SCENES: Record<CharacterId, Scene[]> = {
  constable: CONSTABLE_SCENES,
  granny: GRANNY_SCENES,
  child: CHILD_SCENES,
  captain: CAPTAIN_SCENES,
  painter: PAINTER_SCENES,
  banker: BANKER_SCENES,
  gardener: GARDENER_SCENES,
  bear: BEAR_SCENES,
};
