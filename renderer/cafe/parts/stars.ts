import { drawStar } from '../../art/cafe/tokens';
import { imageUrl } from '../../art/drawing';
import { setAttribute, setShown } from '../../ui/dom';
import { createPicture, setPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import './stars.css';

const EARNED = imageUrl(drawStar(true));
const UNEARNED = imageUrl(drawStar(false));

/** Fills `row` with three stars, and returns a function that lights some of them, and can show fewer. */
export function mountStars(row: HTMLElement): (earned: number, outOf?: number) => void {
  const stars = [1, 2, 3].map(() => row.appendChild(createPicture('stars__star')));
  row.classList.add('stars');
  row.role = 'img';
  return (earned, outOf = stars.length) => {
    setAttribute(
      row,
      'aria-label',
      say('{earned} of {stars, plural, one {# star} other {# stars}}', { earned, stars: outOf }),
    );
    stars.forEach((star, index) => {
      setPicture(star, index < earned ? EARNED : UNEARNED);
      setShown(star, index < outOf);
    });
  };
}
