import type { CharacterId } from '../../shared/cafe/content/characters';
import type { Passage, ShotId } from '../../shared/ending/content/passage';
import type { EndingView } from '../../shared/game/ending';
import type { Mood } from '../../shared/regulars/content/story';
import { imageUrl } from '../art/drawing';
import { portraitUrl } from '../regulars/faces';
import { moodAt } from '../regulars/scene/blocking';
import { create } from '../ui/dom';
import { createPicture, setPicture } from '../ui/pictures';
import './tableau.css';

/** A passage, and which of its lines is being said. */
export type Moment<Id extends ShotId = ShotId> = Passage<Id> & { at: number };

/** Dresses a tableau, and returns how to set it for a moment. Its stylesheet can also go by `data-cue`. */
export type Shot<Id extends ShotId> = (
  tableau: HTMLElement,
  view: EndingView,
) => (moment: Moment<Id>) => void;

/** Where the middle of a piece's foot goes, in the backdrops' measure of 960 by 420. */
export interface Mark {
  x: number;
  y: number;
  scale?: number;
}

export const LEFT: Mark = { x: 170, y: 426 };
export const RIGHT: Mark = { x: 800, y: 426 };
const PORTRAIT_WIDTH = 284;

export function createTableau(id: ShotId): HTMLElement {
  const tableau = create('div', 'tableau');
  tableau.dataset.shot = id;
  return tableau;
}

/** A picture that fills the tableau. */
export function addLayer(parent: HTMLElement, svg?: string, className = ''): HTMLImageElement {
  return parent.appendChild(createPicture(`tableau__layer ${className}`.trim(), svg && imageUrl(svg)));
}

/** Makes an element something that stands on a mark. */
export function addPiece<Piece extends HTMLElement>(
  parent: HTMLElement,
  piece: Piece,
  width: number,
  mark: Mark,
): Piece {
  piece.classList.add('tableau__piece');
  piece.style.setProperty('--width', `${width}`);
  moveTo(piece, mark);
  return parent.appendChild(piece);
}

export function moveTo({ style }: HTMLElement, { x, y, scale = 1 }: Mark): void {
  for (const [name, value] of Object.entries({ x, y, scale })) style.setProperty(`--${name}`, `${value}`);
}

export function setOnStage(piece: HTMLElement, isOn: boolean): void {
  piece.classList.toggle('tableau__piece--off', !isOn);
}

export function addActor(tableau: HTMLElement, who: CharacterId | 'fred', mark: Mark) {
  const picture = addPiece(tableau, createPicture(''), PORTRAIT_WIDTH, mark);
  return {
    picture,
    /** Wears the look of their last line, and leans in to speak. */
    act: ({ lines, at }: Moment, urlOf = (mood: Mood) => portraitUrl(who, mood)): void => {
      setPicture(picture, urlOf(moodAt(who, lines, at)));
      picture.classList.toggle('tableau__piece--speaking', lines[at]?.[0] === who);
    },
  };
}
