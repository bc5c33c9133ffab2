import { msg, msgFor, type Phrase } from '../../text/phrase';
import { ROLE_NAMES, type Slot } from '../content/roles';

/** "Any role", "Courier", "Baker OR Barista". */
export function describeSlot({ kind, roles }: Slot): Phrase {
  const [first, second] = roles.map((role) => ROLE_NAMES[role]);
  if (kind === 'generalised' || !first) return msg('Any role');
  if (!second) return first;
  return kind === 'and'
    ? msgFor('two roles of a slot', '{first} AND {second}', { first, second })
    : msgFor('two roles of a slot', '{first} OR {second}', { first, second });
}
