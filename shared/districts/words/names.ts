import { msg, type Phrase } from '../../text/phrase';
import type { Family } from '../../town/content/building';
import { DISTRICTS } from '../content/families';

/** Once a family's names are used up, they come round again with a number. */
export function districtName({ family, name: index }: { family: Family; name: number }): Phrase {
  const { names } = DISTRICTS[family];
  const name = names[index % names.length] ?? names[0];
  const number = Math.floor(index / names.length) + 1;
  return number === 1 ? name : msg('{name} No. {number}', { name, number });
}
