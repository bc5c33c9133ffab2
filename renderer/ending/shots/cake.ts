import { RECIPES } from '../../../shared/recipes/content/recipes';
import { imageUrl } from '../../art/drawing';
import { CAKE, drawCakeTrolley, partyByCandlelight, TIERS } from '../../art/ending/party';
import { drawDonut } from '../../art/recipes/donuts';
import { drawBackdrop } from '../../art/regulars/settings';
import { donutUrl, unknownDonutUrl } from '../../regulars/pictures';
import { create, setText } from '../../ui/dom';
import { createPicture, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { addActor, addLayer, addPiece, RIGHT, setOnStage, type Shot } from '../tableau';
import './cake.css';

const PLACES = TIERS.flatMap(({ holds, y }) =>
  Array.from({ length: holds }, (_, place) => ({
    x: CAKE.middle + (place - (holds - 1) / 2) * CAKE.donut,
    y,
  })),
);

/** The player's recipes in the order found, with a gap for each that is still a riddle. */
export const mountCake: Shot<'cake'> = (tableau, { recipes }) => {
  addLayer(tableau, drawBackdrop(partyByCandlelight()));
  addLayer(tableau, drawCakeTrolley());
  PLACES.forEach((place, index) => {
    const recipe = recipes[index];
    const donut = recipe
      ? createPicture('cake__donut', donutUrl(recipe), say(RECIPES[recipe].name))
      : createPicture('cake__donut', unknownDonutUrl());
    addPiece(tableau, donut, CAKE.donut, place).style.setProperty('--turn', `${index}`);
  });
  const plate = addPiece(tableau, create('figure', 'cake__plate'), 290, { x: CAKE.middle, y: 372 });
  const picture = plate.appendChild(createPicture('cake__chosen'));
  const name = plate.appendChild(create('figcaption', 'cake__name'));
  const fred = addActor(tableau, 'fred', { ...RIGHT, x: 830 });

  return (moment) => {
    fred.act(moment);
    setOnStage(plate, moment.cue !== 'all');
    if (moment.cue === 'all') return;
    const recipe = RECIPES[moment.cue];
    setPicture(picture, imageUrl(drawDonut(recipe.donut, 240)));
    setText(name, say(recipe.name));
  };
};
