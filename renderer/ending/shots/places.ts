import { imageUrl } from '../../art/drawing';
import { drawFredInNightcap } from '../../art/ending/retired-fred';
import { drawHat } from '../../art/ending/presents';
import { drawQueue } from '../../art/ending/queue';
import { drawSetting } from '../../art/regulars/settings';
import { cachedPictures, createPicture } from '../../ui/pictures';
import { createPresent } from '../present';
import { addActor, addLayer, addPiece, LEFT, moveTo, RIGHT, setOnStage, type Shot } from '../tableau';

/** The shots that borrow a backdrop from the regulars' stories. */

const nightcapUrl = cachedPictures(drawFredInNightcap);

export const mountMoon: Shot<'moon'> = (tableau) => {
  addLayer(tableau, drawSetting('moon'));
  return addActor(tableau, 'fred', RIGHT).act;
};

export const mountKitchen: Shot<'kitchen'> = (tableau) => {
  addLayer(tableau, drawSetting('kitchen'));
  const fred = addActor(tableau, 'fred', RIGHT);
  const onHisHead = { x: RIGHT.x, y: 232, scale: 0.85 };
  const hat = addPiece(tableau, createPicture('', imageUrl(drawHat())), 220, onHisHead);
  return (moment) => {
    const isWorn = moment.cue === 'hatOn';
    fred.act(moment, isWorn ? undefined : nightcapUrl);
    setOnStage(fred.picture, moment.cue !== 'empty');
    setOnStage(hat, !isWorn);
    moveTo(hat, isWorn ? onHisHead : { x: 384, y: 306, scale: 0.85 });
  };
};

export const mountStreet: Shot<'street'> = (tableau) => {
  addLayer(tableau, drawSetting('street'));
  addPiece(tableau, createPresent('granny'), 100, { x: 572, y: 296 });
  addLayer(tableau, drawQueue());
  const pip = addActor(tableau, 'child', LEFT);
  return (moment) => {
    pip.act(moment);
    setOnStage(pip.picture, moment.cue === 'pip');
  };
};
