import { drawStar } from '../art/cafe/tokens';
import { imageUrl } from '../art/drawing';
import { create, setAttribute } from '../ui/dom';
import './stars.css';

const EARNED = imageUrl(drawStar(true));
const UNEARNED = imageUrl(drawStar(false));

/** Fills `row` with three stars, and returns a function that lights some of them. */
export function mountStars(row: HTMLElement): (earned: number) => void {
  const stars = [1, 2, 3].map(() =>
    row.appendChild(Object.assign(create('img', 'stars__star'), { alt: '' })),
  );
  row.classList.add('stars');
  row.role = 'img';
  return (earned) => {
    setAttribute(row, 'aria-label', `${earned} of 3 stars`);
    stars.forEach((star, index) => setAttribute(star, 'src', index < earned ? EARNED : UNEARNED));
  };
}
