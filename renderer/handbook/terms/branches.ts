import { msg, msgFor } from '../../../shared/text/phrase';
import { drawPrivilege } from '../../art/branches/rosettes/privileges';
import { drawToken } from '../../art/branches/tokens';
import type { Entry, Met } from '../entry';
import { drawn, screen, term } from '../parts';

export function branchTerms({ branches }: Met): Entry[] {
  return branches ? TERMS : [];
}

const [MAP, TREE] = [screen('kitchen', { screen: 'branches' }), screen('kitchen', { screen: 'rosettes' })];

// prettier-ignore
const TERMS = [
  term(msgFor('a shop of Fred’s', 'Branch'), drawn(drawToken, 'map'), msg('A new shop, with a twist, a machine and an ingredient of its own. Opening one leaves the Kitchen, sprinkles and perks behind, and keeps all else.'), MAP),
  term(msg('The ribbon'), drawn(drawToken, 'ribbon'), msg('Won when a shop has made enough donuts, over all its retirements. It lets the next branch open.'), MAP),
  term(msg('Freight'), drawn(drawToken, 'freight'), msg('What the prices of machines and ovens are multiplied by in a branch. It is higher with each new one.'), MAP),
  term(msg('Rosettes'), drawn(drawToken, 'rosette'), msg('Earned by opening branches, winning ribbons and going beyond them. They buy privileges.'), TREE),
  term(msg('Privilege'), drawn(drawPrivilege, 'packed-bag'), msg('Bought with rosettes, and kept from shop to shop. It can be given back for its full price whenever Fred retires or a branch opens.'), TREE),
];
