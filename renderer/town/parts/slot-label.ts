import type { Slot } from '../../../shared/town/content/roles';
import { describeSlot } from '../../../shared/town/content/wording';
import { create } from '../../ui/dom';
import { attachTip } from '../../ui/tip';
import { createPicture } from '../../ui/pictures';
import { signUrl } from '../pictures';
import './slot-label.css';

export const SKILL_USED: Record<Slot['kind'], string> = {
  generalised: 'Uses the worker’s highest skill.',
  role: 'Uses the worker’s skill in this role.',
  or: 'Uses the higher of the two skills.',
  and: 'Uses the mean of the two skills.',
};

/** A slot's roles, in signs and in words. */
export function createSlotLabel(slot: Slot): HTMLElement {
  const label = create('span', 'slot-label');
  const signs = slot.kind === 'generalised' ? (['anyRole'] as const) : slot.roles;
  label.append(
    ...signs.map((sign) => createPicture('slot-label__sign', signUrl(sign))),
    create('span', 'slot-label__roles', describeSlot(slot)),
  );
  attachTip(label, () => ({
    title: describeSlot(slot),
    lines: [SKILL_USED[slot.kind], 'Each round of work trains the skill used.'],
  }));
  return label;
}
