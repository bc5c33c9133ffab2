import { msg, type Phrase } from '../../../shared/text/phrase';
import type { Slot } from '../../../shared/town/content/roles';
import { describeSlot } from '../../../shared/town/words/slots';
import { create } from '../../ui/dom';
import { say } from '../../ui/say';
import { attachTip } from '../../ui/tip';
import { createPicture } from '../../ui/pictures';
import { signUrl } from '../pictures';
import './slot-label.css';

export const SKILL_USED: Record<Slot['kind'], Phrase> = {
  generalised: msg('Uses the worker’s highest skill.'),
  role: msg('Uses the worker’s skill in this role.'),
  or: msg('Uses the higher of the two skills.'),
  and: msg('Uses the mean of the two skills.'),
};

/** A slot's roles, in signs and in words. */
export function createSlotLabel(slot: Slot): HTMLElement {
  const label = create('span', 'slot-label');
  const signs = slot.kind === 'generalised' ? (['anyRole'] as const) : slot.roles;
  label.append(
    ...signs.map((sign) => createPicture('slot-label__sign', signUrl(sign))),
    create('span', 'slot-label__roles', say(describeSlot(slot))),
  );
  attachTip(label, () => ({
    title: say(describeSlot(slot)),
    lines: [say(SKILL_USED[slot.kind]), say('Each round of work trains the skill used.')],
  }));
  return label;
}
