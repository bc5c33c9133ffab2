import type { Trade } from '../../shared/districts/view';
import { districtName } from '../../shared/districts/words/names';
import { msgFor } from '../../shared/text/phrase';
import { FAMILIES } from '../../shared/town/content/building';
import { signed } from '../../shared/town/words/numbers';
import type { Fact } from '../town/parts/facts';
import { showBonus, toneOf } from '../town/words';
import { asFraction, showAmount } from '../ui/numbers';
import { say } from '../ui/say';

const DECIMALS = 2;

/** A change in the whole Kitchen's speed: "+1.25%". */
export function showSpeed(percent: number, decimals = DECIMALS): string {
  const rounded = Number(percent.toFixed(decimals));
  return say('{change}%', { change: signed(rounded, asFraction(Math.abs(rounded), decimals)) });
}

export function toneOfSpeed(percent: number): ReturnType<typeof toneOf> {
  return toneOf(Number(percent.toFixed(DECIMALS)));
}

/** What a change does to the districts, which is why the Kitchen's speed would change. */
export function tradeFacts({ families, news }: Trade): Fact[] {
  return [
    ...news.map((event): Fact =>
      event.type === 'districtFormed'
        ? { label: say(districtName(event)), value: say(msgFor('a district', 'Forms')), tone: 'good' }
        : { label: say(districtName(event)), value: say(msgFor('a district', 'Breaks up')), tone: 'bad' },
    ),
    ...families.map(({ family, points, percent }): Fact => {
      const label = say('{family} districts', { family: FAMILIES[family].name });
      const showPoints = (count: number) => say('{count, plural, one {# point} other {# points}}', { count });
      const tone = toneOf(points.after - points.before);
      return percent.before === percent.after
        ? { label, was: showAmount(points.before), value: showPoints(points.after), tone }
        : { label, was: showBonus(percent.before), value: showBonus(percent.after), tone };
    }),
  ];
}
