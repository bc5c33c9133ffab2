import { CHARACTERS } from '../../../shared/cafe/content/characters';
import type { ResidentChange } from '../../../shared/regulars/homes/previews';
import type { Resident } from '../../../shared/regulars/homes/residents';
import { msgFor } from '../../../shared/text/phrase';
import { say } from '../../ui/say';
import type { Fact } from '../parts/facts';
import { toneOf } from '../words';

export function showWishesMet(wishesMet: boolean[]): string {
  const values = { met: wishesMet.filter(Boolean).length, all: wishesMet.length };
  return values.met === values.all
    ? say(msgFor('a home meets every wish', 'Suits'))
    : say(msgFor('wishes met', '{met} of {all}', values));
}

export function showMood({ home, happy, wishesMet }: Resident): string {
  if (home === null) return say(msgFor('a regular', 'No home'));
  if (happy) return say(msgFor('a regular, at home', 'Happy'));
  const count = wishesMet.filter((isMet) => !isMet).length;
  return say('{count, plural, one {# wish unmet} other {# wishes unmet}}', { count });
}

/** What a plan would do to someone, as a line of its preview. */
export function residentFact({ before, after }: ResidentChange): Fact {
  const cheer = ({ home, wishesMet }: Resident) => (home === null ? -1 : wishesMet.filter(Boolean).length);
  return {
    label: say(CHARACTERS[before.who].name),
    was: showMood(before),
    value: showMood(after),
    tone: toneOf(cheer(after) - cheer(before)),
  };
}
