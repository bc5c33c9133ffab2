import { GUESTS } from '../../../shared/ending/content/farewells';
import type { Lot } from '../../../shared/town/lots';
import { townName } from '../../../shared/town/words/names';
import { imageUrl } from '../../art/drawing';
import { drawFarLamp, drawFarTrain, drawWindowFrame, drawYourMug, GLASS } from '../../art/ending/window';
import { around } from '../../art/forms';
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
const FACE = 30;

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
  const lamps = GUESTS.filter((who) => who !== 'granny').map((who, turn) => {
    const home = town.residents.find((resident) => resident.who === who)?.home;
    const lot = town.buildings.find(({ id }) => id === home) ?? lodgings(turn, town.mapSize);
    return { who, ...onStage(middleOf(lot)) };
  });
  const taken: Mark[] = [...lamps];
  const light = (picture: HTMLImageElement, width: number, { x, y }: Mark, turn: number) =>
    addPiece(tableau, picture, width, { x, y: y + width / 2 }).style.setProperty('--turn', `${turn}`);
  lamps.forEach((lamp, turn) => {
    const face = roomNear(lamp, taken);
    taken.push(face);
    light(createPicture('panorama__lamp', imageUrl(drawFarLamp())), 80, lamp, turn);
    light(createPicture('panorama__lamp panorama__face', faceUrl(lamp.who)), FACE, face, turn);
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

/** The spot round a lamp that is clearest of other lamps and faces, and above it if that will do. */
function roomNear({ x, y }: Mark, taken: readonly Mark[]): Mark {
  const clearance = (spot: Mark) =>
    Math.min(
      FACE,
      ...taken
        .filter((other) => other.x !== x || other.y !== y)
        .map((other) => Math.hypot(other.x - spot.x, other.y - spot.y)),
    );
  return [0, 1, -1, 2, -2, 3, -3, 4]
    .map((eighths) => around(eighths / 8, FACE * 0.85))
    .map(([across, down]) => ({ x: x + across, y: y + down }))
    .reduce((best, spot) => (clearance(spot) > clearance(best) ? spot : best));
}
