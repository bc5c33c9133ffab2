import type { CommissionsScenery } from '../../shared/commissions/scenery';
import { drawPostBox } from '../art/commissions/tokens';
import { onPress, part, setShown, stamp } from '../ui/dom';
import { cachedPictures, setPicture } from '../ui/pictures';
import { say } from '../ui/say';
import { attachTip } from '../ui/tip';
import './post-box.css';
import html from './post-box.html?raw';

const postBoxUrl = cachedPictures(drawPostBox);

/** Stands in the Town, and opens the commissions. Given null, it is not there. */
export function mountPostBox(
  parent: HTMLElement,
  open: () => void,
): (post: CommissionsScenery | null) => void {
  const root = stamp(html);
  let count = 0;
  parent.prepend(root);
  onPress(root, open);
  const describe = () =>
    count > 0
      ? say('{count, plural, one {# village is} other {# villages are}} waiting for a plan.', { count })
      : say('No new letters. You can go back to any village.');
  attachTip(root, () => ({ lines: [describe()] }), 'left', { labelSuffices: true });

  return (post) => {
    setShown(root, post !== null);
    if (!post) return;
    count = post.waiting;
    setPicture(part(root, '.post-box__picture', HTMLImageElement), postBoxUrl(count > 0));
  };
}
