import { ENGLISH, formatsOf } from '../../shared/text/language';
import { msg, type Phrase } from '../../shared/text/phrase';
import { BUILDINGS, type BuildingType } from '../../shared/town/content/catalogue';
import type { Status } from '../../shared/town/scoring/stats';
import type { TownView } from '../../shared/town/view';
import { describeNeeds } from '../../shared/town/words/needs';
import { signed, signedPercent } from '../../shared/town/words/numbers';
import { currentLanguage, say } from '../ui/say';

export const STATUS_NAMES: Record<Status, Phrase> = {
  manned: msg('Manned'),
  unmanned: msg('Un-manned'),
  automated: msg('Automated'),
};

/** What a player with no empty lot can do about it. */
export function noRoom({ mapGrowsAtLevel: level }: TownView): string {
  return level
    ? say('Every lot is taken. A new building can replace an old one, and level {level} brings more land.', {
        level,
      })
    : say('Every lot is taken. A new building can replace an old one.');
}

/** What else stands between a building that a level unlocks and its card in the shop. */
export function provisoFor(type: BuildingType, { shop }: TownView): Phrase | null {
  const { requires } = BUILDINGS[type];
  if (!requires || shop.some((card) => card.type === type)) return null;
  return msg('It needs {needs}.', { needs: describeNeeds(requires) });
}

export function showScore({ level, prestige }: { level: number; prestige: number }): string {
  return say('Level {level} · {prestige} prestige', { level, prestige });
}

export function showCoins(coins: number): string {
  return say('{coins, plural, one {# coin} other {# coins}}', { coins });
}

export function showSigned(change: number): string {
  return say(signed(change));
}

export function showBonus(percent: number): string {
  return say(signedPercent(percent));
}

/** It keeps its minus at 0%. */
export function showDiscount(percent: number): string {
  return say('−{size}%', { size: percent });
}

const compactFormats = new Map<string, Intl.NumberFormat>();

/** "12.3K": short enough to stand on a lot. */
export function showCompactly(amount: number, digits = 3): string {
  const tag = formatsOf(currentLanguage());
  // British English would write 1.2m, where the rest of the game has 1.2M.
  const format =
    compactFormats.get(tag + digits) ??
    new Intl.NumberFormat(tag === ENGLISH.tag ? 'en' : tag, {
      notation: 'compact',
      maximumSignificantDigits: digits,
    });
  compactFormats.set(tag + digits, format);
  return format.format(amount);
}

export function showSignedBriefly(change: number): string {
  return say(signed(change, showCompactly(Math.abs(change))));
}

export function toneOf(change: number): 'good' | 'bad' | undefined {
  if (change !== 0) return change > 0 ? 'good' : 'bad';
  return undefined;
}
