import { planOf, type CafeView } from '../../../shared/cafe/view';
import { drawRoom } from '../../art/cafe/room';
import { imageUrl } from '../../art/drawing';

const darkTheme = matchMedia('(prefers-color-scheme: dark)');

/** The room behind the floor's canvas, redrawn only when something in it changes. */
export function mountBackdrop(image: HTMLImageElement): (view: CafeView) => void {
  let drawn = '';
  return (view) => {
    const { floorPlan, dishes, furniture, hasManager } = view;
    const decor = { dishes, furniture, hasManager, lamplit: darkTheme.matches };
    const key = JSON.stringify([floorPlan, decor]);
    if (key !== drawn) image.src = imageUrl(drawRoom(planOf(view), decor));
    drawn = key;
  };
}
