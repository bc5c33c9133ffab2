import type { PrivilegeId } from '../../../shared/branches/content/privileges';
import type { RosettesView } from '../../../shared/branches/rosettes/view';
import { drawEspalier, ESPALIER, PRIVILEGE_SPOTS } from '../../art/branches/rosettes/espalier';
import { create } from '../../ui/dom';
import { roveAmong } from '../../ui/roving';
import { say } from '../../ui/say';
import { mountSheet } from '../parts/sheet';
import { createFruit, type Hands } from './fruit';

const DIRECTIONS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The tree. It is one stop for Tab, and the arrow keys climb about in it. */
export function mountEspalier(
  root: HTMLElement,
  hands: Hands,
): (view: RosettesView, draft: PrivilegeId[], looking: PrivilegeId) => void {
  const frame = root.appendChild(create('div', 'spread__picture'));
  let fruit: ReturnType<typeof createFruit>[] | undefined;
  frame.role = 'group';
  frame.ariaLabel = say('The tree of privileges');

  function grow({ tree }: RosettesView, first: PrivilegeId) {
    const sheet = mountSheet(frame, ESPALIER, drawEspalier(tree));
    const all = tree.map((privilege) => createFruit(privilege, hands));
    const elementOf = (wanted?: PrivilegeId) => all.find(({ id }) => id === wanted)?.element;
    for (const { id, element } of all) {
      sheet.pin(sheet.element.appendChild(element), PRIVILEGE_SPOTS[id]);
      element.autofocus = id === first;
      element.addEventListener('keydown', (event) => {
        const direction = DIRECTIONS[event.key];
        if (!direction) return;
        event.preventDefault();
        event.stopPropagation();
        elementOf(nearest(tree, id, direction))?.focus();
      });
    }
    roveAmong(frame, '.fruit').refresh(elementOf(first));
    return all;
  }

  return (view, draft, looking) => {
    fruit ??= grow(view, looking);
    for (const { update } of fruit) update(view, draft, looking);
  };
}

/** Straying sideways counts double, so that a row or a column is followed. */
function nearest(
  tree: RosettesView['tree'],
  from: PrivilegeId,
  [right, down]: [number, number],
): PrivilegeId | undefined {
  const [fromX, fromY] = PRIVILEGE_SPOTS[from];
  const ahead = tree.flatMap(({ id }) => {
    const [x, y] = [PRIVILEGE_SPOTS[id][0] - fromX, PRIVILEGE_SPOTS[id][1] - fromY];
    const [along, across] = [x * right + y * down, Math.abs(x * down + y * right)];
    return along > across / 2 ? [{ id, distance: along + across * 2 }] : [];
  });
  return ahead.toSorted((one, other) => one.distance - other.distance)[0]?.id;
}
