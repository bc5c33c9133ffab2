import type { CharacterId } from '../../../shared/cafe/content/characters';
import { GUESTS } from '../../../shared/ending/content/farewells';
import type { Lot } from '../../../shared/town/lots';
import { townName } from '../../../shared/town/words/names';
import { imageUrl } from '../../art/drawing';
import { drawFarLamp, drawFarTrain, drawWindowFrame, drawYourMug, GLASS } from '../../art/ending/window';
import { STAGE } from '../../art/regulars/scenes/scenery';
import { roadsideSite } from '../../art/town/landscape';
import { project, type Spot } from '../../art/town/projection';
import { faceUrl } from '../../regulars/faces';
import { middleOf } from '../../town/map/layout';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { sayValue } from '../../ui/say';
import { createPanorama } from '../panorama';
import { addLayer, addPiece, moveTo, type Mark, type Shot } from '../tableau';
import './panorama.css';

/** Close enough that a building fills about this share of the picture's height. */
const CLOSE_UP = 0.3;
const BUILDING_HEIGHT = 120;
const CLOSEST = 3.5;

/** The player's own town at teatime. The camera starts at Fred's door, and draws back. */
export const mountTown: Shot<'town'> = (tableau, { town }) => {
  const picture = addLayer(tableau, undefined, 'panorama');
  const { scale, onStage, paint, label } = createPanorama(town, { top: 0, height: STAGE.height });
  paint(picture, 'evening');
  label(addLayer(tableau, undefined, 'panorama__labels'));
  const zoom = Math.max(1.5, Math.min(CLOSEST, (CLOSE_UP * STAGE.height) / (BUILDING_HEIGHT * scale)));
  const lookAt = ([left, top]: Spot) => {
    const { x, y } = onStage([left, top - BUILDING_HEIGHT / 4]);
    // As near to the middle as it can be without showing the picture's edge.
    const slide = (share: number) => Math.max(1 - zoom, Math.min(0, 0.5 - share * zoom));
    const [across, down] = [slide(x / STAGE.width), slide(y / STAGE.height)];
    return {
      camera: { scale: `${zoom}`, translate: `${across * 100}% ${down * 100}%` },
      seenAt: { x: across * STAGE.width + x * zoom, y: down * STAGE.height + y * zoom },
    };
  };
  const oldest = town.oldest && lookAt(middleOf(town.oldest));
  const cameras = {
    door: lookAt(project(roadsideSite(town.mapSize))).camera,
    oldest: oldest?.camera,
    all: { scale: '1', translate: '0% 0%' },
  };
  if (oldest) {
    const across = BUILDING_HEIGHT * 1.4 * scale * zoom;
    const { x, y } = oldest.seenAt;
    addPiece(tableau, create('div', 'panorama__spotlight'), across, { x, y: y + across / 2 });
  }
  tableau.append(create('p', 'panorama__name', sayValue(townName(town))));
  return ({ cue }) => void Object.assign(picture.style, cameras[cue]);
};

/** The same town from the bakery at four, where all but Mabel light a lamp. */
export const mountWindow: Shot<'window'> = (tableau, { town }) => {
  const { onStage, paint } = createPanorama(town, GLASS);
  paint(addLayer(tableau), 'night');
  GUESTS.filter((who) => who !== 'granny').forEach((who, turn) => {
    const home = town.residents.find((resident) => resident.who === who)?.home;
    const lot = town.buildings.find(({ id }) => id === home) ?? lodgings(turn, town.mapSize);
    addLamp(tableau, who, onStage(middleOf(lot))).style.setProperty('--turn', `${turn}`);
  });
  addPiece(tableau, createPicture('panorama__train', imageUrl(drawFarTrain())), 130, { x: 740, y: 132 });
  addLayer(tableau, drawWindowFrame());
  const onTheSill = { x: 626, y: 378 };
  const mug = addPiece(tableau, createPicture('', imageUrl(drawYourMug())), 76, onTheSill);
  return ({ cue }) => moveTo(mug, cue === 'train' ? { x: 600, y: 366, scale: 1.5 } : onTheSill);
};

/** Somewhere for a regular who was never found a home. No two are on the same lot, even in the smallest town. */
function lodgings(turn: number, mapSize: number): Lot {
  const along = (fifths: number) => Math.floor(((fifths % 5) + 0.5) * (mapSize / 5));
  return { x: along(turn), y: along(turn * 2 + Math.floor(turn / 5) * 2) };
}

function addLamp(tableau: HTMLElement, who: CharacterId, { x, y }: Mark): HTMLElement {
  const lamp = addPiece(tableau, create('div', 'panorama__lamp'), 80, { x, y: y + 34 });
  lamp.append(
    createPicture('panorama__glow', imageUrl(drawFarLamp())),
    createPicture('panorama__face', faceUrl(who)),
  );
  return lamp;
}
