import type { CharacterId } from '../../../shared/cafe/content/characters';
import type { Mood } from '../../../shared/regulars/content/story';
import { drawing } from '../drawing';
import { form, mirrored, shrunk } from '../forms';
import { PAINT } from '../palette';
import { FLAT, oval } from '../shapes';
import { browsOf, DOT_EYES, EXPRESSIONS, eyesOf, mouthOf } from './expressions';
import type { Sitter } from './sitter';
import { banker } from './sitters/banker';
import { bear } from './sitters/bear';
import { captain } from './sitters/captain';
import { child } from './sitters/child';
import { constable } from './sitters/constable';
import { fred, retiredFred } from './sitters/fred';
import { gardener } from './sitters/gardener';
import { granny } from './sitters/granny';
import { painter } from './sitters/painter';

type Who = CharacterId | 'fred' | 'retiredFred';

const SITTERS: Record<Who, Sitter> = {
  fred,
  retiredFred,
  constable,
  granny,
  child,
  captain,
  painter,
  banker,
  gardener,
  bear,
};

/** About the bridge of the nose. */
export function head(sitter: Sitter, mood: Mood, eyes = eyesOf(sitter, mood)): string {
  const { skin, behind, jaw = '', features, hat = '' } = sitter;
  const blush = mood === 'cross' ? PAINT.cherry[1] : '#f9808f';
  return [
    behind,
    form(sitter.head, skin, 6),
    mirrored(oval(38, 21, 11, 7.5, blush, `${FLAT} opacity="${mood === 'sad' ? 0.25 : 0.42}"`)),
    jaw,
    eyes,
    mouthOf(sitter, mood),
    features,
    mood === 'surprised' ? shrunk(hat, 0, -6, 1, -3) : hat,
    browsOf(sitter, mood),
  ].join('');
}

/** A bust for a story, 240 by 260. The shoulders run off its foot, so it should stand on an edge. */
export function drawPortrait(who: Who, mood: Mood): string {
  return drawSitter(SITTERS[who], mood);
}

export function drawSitter(sitter: Sitter, mood: Mood): string {
  const { bearing, accent } = EXPRESSIONS[mood];
  const [lean, sink] = bearing;
  const posed = `<g transform="translate(0 ${sink}) rotate(${lean} 0 50)">${head(sitter, mood)}${accent}</g>`;
  const { body, stature = 1 } = sitter;
  return drawing(
    240,
    260,
    `<g stroke-width="3">${shrunk(body + posed, 120, 260 - 124 * stature, stature)}</g>`,
  );
}

/** A head alone, 48 px, for lists and map pins. */
export function drawFace(who: Who): string {
  const sitter = SITTERS[who];
  const [top, bottom] = sitter.reach;
  const scale = Number((46 / (bottom - top)).toFixed(3));
  // At this size every line needs more weight.
  const bold = head(sitter, 'calm', DOT_EYES).replace(
    /stroke-width="([\d.]+)"/g,
    (_, width: string) => `stroke-width="${Number(width) + 1.5}"`,
  );
  return drawing(48, 48, `<g stroke-width="6">${shrunk(bold, 24, 1 - top * scale, scale)}</g>`);
}
