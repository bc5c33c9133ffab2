import { CHARACTERS, type CharacterId } from '../../shared/cafe/content/characters';
import { nameOfItem, type MenuItem } from '../../shared/cafe/content/menu-items';
import { WARES } from '../../shared/cafe/content/shop';
import { rulesIn } from '../../shared/cafe/counter';
import type { CafeEvent } from '../../shared/cafe/events';
import type { Role } from '../../shared/cafe/house-rules';
import type { Verdict } from '../../shared/cafe/special';
import type { CafeView } from '../../shared/cafe/view';
import { asList, msg, msgFor, type Phrase, type Value } from '../../shared/text/phrase';

type Told<Type extends CafeEvent['type']> = Extract<CafeEvent, { type: Type }>;

const ENTRANCES: Record<Role, Phrase> = {
  critic: msg('The critic has come in'),
  birthday: msg('A birthday guest has come in'),
  pupil: msg('A pupil has come in'),
};
const OBJECTIONS: Record<NonNullable<Told<'wrongDish'>['because']>, Phrase> = {
  unglazed: msg('That needs glazing first'),
  notWholeOrder: msg('This table wants its whole order at once'),
};

const listOf = (dishes: MenuItem[]) => asList(dishes.map(nameOfItem), 'and');

/** What a screen reader is told of an event. It cannot see the floor. */
export function describe(event: CafeEvent, view: CafeView): Phrase[] {
  const table = ('table' in event && rulesIn(view).floorPlan.tables[event.table]?.name) || '';
  const dish = 'dish' in event ? nameOfItem(event.dish) : '';
  const customer = 'character' in event ? CHARACTERS[event.character].name : '';
  switch (event.type) {
    case 'doorBell':
      return event.role ? [ENTRANCES[event.role]] : [];
    case 'ordered':
      return [
        msg('{order} for {customer}, {table}', { order: listOf(event.dishes), customer, table }),
        ...describeNeeds(event.dishes, view),
      ];
    case 'changedMind':
      return [
        msg('{customer}, {table}, now wants {order}', { order: listOf(event.dishes), customer, table }),
        ...describeNeeds(event.dishes, view),
      ];
    case 'pickedUp':
      return [
        event.plain
          ? msg('Picked up {dish}, still to be glazed', { dish })
          : msg('Picked up {dish}', { dish }),
      ];
    case 'cookingStarted':
      return [msg('Started cooking: {dish}', { dish })];
    case 'cookingDone':
      return [msg('Ready at the counter: {dish}', { dish })];
    case 'notReady':
      return [msg('Still cooking: {dish}', { dish })];
    case 'glazed':
      return [msg('Glazed {dishes}', { dishes: listOf(event.dishes) })];
    case 'catMoved':
      return [event.shooed ? msg('The cat has been shooed') : msg('The cat is in front of {dish}', { dish })];
    case 'danceBegan':
      return [msg('All who are waiting dance to another table')];
    case 'lightsChanged':
      return event.dark ? [] : [msg('The lights are back on')];
    case 'cheered':
      return [msg('All who are waiting have their star back')];
    case 'chainEnded':
      return event.links > 1 ? [msg('A chain of {links} is broken', { links: event.links })] : [];
    case 'trayFull':
      return [msg('Tray full')];
    case 'binned':
      return [msg('Tray emptied')];
    case 'wrongDish':
      return [event.because ? OBJECTIONS[event.because] : msg('Nothing on your tray for this table')];
    case 'served':
      return describeServing(event, table);
    case 'walkedOut':
      return describeWalkOut(event, table);
    case 'shiftEnded':
      return [
        msg(
          'Closing time: {stars, plural, one {# star} other {# stars}} and {coins, plural, one {# coin} other {# coins}}',
          { stars: event.stars, coins: event.coins },
        ),
      ];
    case 'bought':
      return [msg('Bought {ware}', { ware: WARES[event.ware].name })];
    case 'managerHired':
      return [msg('Marzipan is hired')];
    case 'managerWorked':
    case 'starEarned':
      return [];
  }
}

function describeNeeds(dishes: MenuItem[], view: CafeView): Phrase[] {
  const { preparations } = rulesIn(view);
  return [...new Set(dishes)].flatMap((item) => {
    const dish = nameOfItem(item);
    const pot = view.shift?.pots.find((each) => each.dish === item);
    if (pot) return pot.progress === 0 ? [msg('Needs cooking: {dish}', { dish })] : [];
    return item in preparations ? [msg('Needs glazing: {dish}', { dish })] : [];
  });
}

function describeServing(event: Told<'served'>, table: Value): Phrase[] {
  const { points, gift, thrownBy, dishes, linked, chain, character, verdict } = event;
  const lines = [
    gift
      ? msg('Served for {points, plural, one {# point} other {# points}} and a gift', { points })
      : msg('Served for {points, plural, one {# point} other {# points}}', { points }),
  ];
  if (thrownBy === 'fred')
    lines.unshift(msg('Fred tosses {dishes}, {table}', { dishes: listOf(dishes), table }));
  if (linked && chain > 1)
    lines.push(msgFor('dishes served at the top score', 'Chain of {links}', { links: chain }));
  return verdict ? [...lines, describeVerdict(character, verdict)] : lines;
}

function describeWalkOut({ because, fine }: Told<'walkedOut'>, table: Value): Phrase[] {
  const grievances = {
    neverAsked: msg('Walk-out, {table}: nobody took their order', { table }),
    neverServed: msgFor('a customer has left unserved', 'Walk-out, {table}', { table }),
    halfServed: msg('Walk-out, {table}: the rest of their order never came', { table }),
  };
  const cost = fine ? [msg('It costs {fine, plural, one {# point} other {# points}}', { fine })] : [];
  return [grievances[because], ...cost];
}

function describeVerdict(who: CharacterId, { opinion, tip }: Verdict): Phrase {
  const customer = CHARACTERS[who].name;
  if (tip > 0)
    return msg('{customer} likes the special, and tips {tip, plural, one {# coin} other {# coins}}', {
      customer,
      tip,
    });
  return opinion === 'dislikes'
    ? msg('{customer} dislikes the special', { customer })
    : msg('{customer} does not mind the special', { customer });
}
