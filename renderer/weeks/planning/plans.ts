import { FLOOR_PLANS, type FloorPlanId } from '../../../shared/cafe/content/floor-plans';
import type { WeeksView } from '../../../shared/weeks/view';
import { imageUrl } from '../../art/drawing';
import { drawFloorPlan } from '../../art/weeks/floor-plan';
import { onPress, part, setAttribute, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { say } from '../../ui/say';
import html from './plan.html?raw';

type Plan = WeeksView['floorPlans'][number] & { isChosen: boolean };

export function mountPlans(row: HTMLElement, choose: (plan: FloorPlanId) => void) {
  const show = keyedList<Plan>(row, ({ id }) => id, createPlan);

  function createPlan({ id }: Plan) {
    const element = stamp(html);
    part(element, 'img', HTMLImageElement).src = imageUrl(drawFloorPlan(FLOOR_PLANS[id]));
    setText(part(element, '.plans__name'), say(FLOOR_PLANS[id].name));
    onPress(element, () => choose(id));
    return {
      element,
      update({ owned, isChosen }: Plan) {
        element.classList.toggle('plans__plan--unowned', !owned);
        setAttribute(element, 'aria-pressed', isChosen);
        setShown(part(element, '.plans__note'), !owned);
      },
    };
  }

  return (plans: WeeksView['floorPlans'], chosen: FloorPlanId) =>
    show(plans.map((plan) => ({ ...plan, isChosen: plan.id === chosen })));
}
