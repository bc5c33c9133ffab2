import {
  bedroom,
  drawDarkness,
  drawFoot,
  drawSleeper,
  drawSnores,
  drawSunlight,
} from '../../art/ending/bedroom';
import { drawBackdrop } from '../../art/regulars/settings';
import { moodAt } from '../../regulars/scene/blocking';
import { cachedPictures, setPicture } from '../../ui/pictures';
import { addLayer, type Shot } from '../tableau';
import './bedroom.css';

const sleeperUrl = cachedPictures(drawSleeper);

export const mountNight: Shot<'night'> = (tableau) => {
  addLayer(tableau, drawBackdrop(bedroom('night')));
  addLayer(tableau, drawFoot(), 'bedroom__foot');
  const sleeper = addLayer(tableau);
  addLayer(tableau, drawDarkness(), 'bedroom__darkness');
  addLayer(tableau, drawSnores(), 'bedroom__snores');
  return () => setPicture(sleeper, sleeperUrl('asleep'));
};

export const mountMorning: Shot<'morning'> = (tableau) => {
  addLayer(tableau, drawBackdrop(bedroom('morning')));
  const sleeper = addLayer(tableau);
  addLayer(tableau, drawSunlight());
  return ({ cue, lines, at }) =>
    setPicture(sleeper, sleeperUrl(cue === 'awake' ? moodAt('fred', lines, at) : 'asleep'));
};
