import { msg, withValues, type Phrase, type Value } from '../../text/phrase';
import type { Condition, Effect, Group, Tally } from '../content/building';
import { BUILDINGS, type BuildingType } from '../content/catalogue';
import { EFFECT_SENTENCES } from '../content/effect-sentences';
import { KEYWORDS, type Keyword } from '../content/keywords';
import { kindOfGroup, nameGroup } from './groups';
import { signed, signedPercent } from './numbers';

type AnyEffect = Effect<BuildingType> & {
  to?: Group<BuildingType>;
  each?: Tally<BuildingType>;
  when?: Condition<BuildingType>;
};

export interface EffectWording {
  keyword: Keyword;
  /** The whole sentence: "Gifts +5% if no House is in range". */
  label: Phrase;
  /** "Gifts +5%". */
  headline: Phrase;
  /** The sentence without its headline, for programs that read `askTown`'s answers. */
  detail: Phrase | string;
}

/** Worded from the same data that is scored, so a card cannot disagree with the rules. */
export function describeEffect(effect: AnyEffect, owner: BuildingType): EffectWording {
  const { keyword, amount } = effect;
  const headline = describeAmount(keyword, amount);
  const sentence = sentenceFor(effect, owner);
  return { keyword, headline, label: sentence?.(headline) ?? headline, detail: sentence?.('') ?? '' };
}

/** What one of a building's own effects comes to: "Pride +60: +30 per Research Building in range". */
export function describeOwnBonus(effect: AnyEffect, owner: BuildingType, amount: number): Phrase {
  const total = describeAmount(effect.keyword, amount);
  const sentence = sentenceFor(effect, owner);
  if (!sentence) return total;
  if (!effect.each) return sentence(total);
  return msg('{total}: {rate}', { total, rate: sentence(inUnitsOf(effect.keyword, effect.amount)) });
}

/** What the givers of one type come to: "Prestige +30 from Garage ×3". */
export function describeAreaBonus(
  { keyword }: AnyEffect,
  giver: BuildingType,
  { amount, givers, surplusGivers }: Record<'amount' | 'givers' | 'surplusGivers', number>,
): Phrase {
  const values = { effect: describeAmount(keyword, amount), building: BUILDINGS[giver].name, givers };
  if (surplusGivers > 0) {
    return msg(
      '{effect} from {building} ×{givers} ({surplusGivers, plural, one {# more in range} other {# more in range}}, not counted)',
      { ...values, surplusGivers },
    );
  }
  return givers > 1
    ? msg('{effect} from {building} ×{givers}', values)
    : msg('{effect} from {building}', values);
}

/** "Reach +1", "Worker cost −5%". */
function describeAmount(keyword: Keyword, amount: number): Phrase {
  return msg('{keyword} {amount}', { keyword: KEYWORDS[keyword].name, amount: inUnitsOf(keyword, amount) });
}

function inUnitsOf(keyword: Keyword, amount: number): Phrase {
  return KEYWORDS[keyword].isPercent ? signedPercent(amount) : signed(amount);
}

/** The sentence around an effect's headline. Null when the headline says it all. */
function sentenceFor(effect: AnyEffect, owner: BuildingType): ((headline: Value) => Phrase) | null {
  const shape = shapeOf(effect, owner);
  if (!shape) return null;
  const sentence = EFFECT_SENTENCES[shape];
  if (!sentence) throw new Error(`An effect of ${owner} needs a sentence for "${shape}"`);
  const { to, each, when } = effect;
  const values = {
    to: nameGroup(to, owner),
    each: nameGroup(each?.of, owner),
    most: each?.most ?? '',
    when: nameGroup(when?.of, owner, when?.needs === 'some' ? 'indefinite' : 'plain'),
  };
  return (headline) => withValues(sentence, { ...values, effect: headline });
}

function shapeOf({ to, each, when }: AnyEffect, owner: BuildingType): string {
  return [
    to && `to ${kindOfGroup(to, owner)}`,
    each && each.count !== 'buildings' && `different ${each.count}`,
    each && (each.count === 'buildings' || each.of) && `each ${kindOfGroup(each.of, owner)}`,
    each?.most && 'most',
    when && `${when.needs} ${kindOfGroup(when.of, owner)}`,
  ]
    .filter(Boolean)
    .join(', ');
}
