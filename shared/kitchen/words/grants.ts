import { DAY, HOUR } from '../../basics/time';
import { msg, type Phrase } from '../../text/phrase';
import type { Grant, Spell } from '../content/grants';
import { describeEffect } from './effects';

export function describeGrant(grant: Grant): Phrase {
  if (grant.kind === 'while') return describeSpell(grant.spell, describeEffect(grant.effect));
  if (grant.kind === 'scheduled') return describeEffect(grant.effect);
  return grant.kind === 'growing' ? describeGrowth(grant) : describeEffect(grant);
}

function describeSpell(spell: Spell, effect: Phrase): Phrase {
  switch (spell.is) {
    case 'leftAlone':
      return msg('After {hours, plural, one {an hour} other {# hours}} without a click: {effect}', {
        hours: spell.for / HOUR,
        effect,
      });
    case 'young':
      return msg('In a Kitchen’s first {days, plural, one {day} other {# days}}: {effect}', {
        days: spell.for / DAY,
        effect,
      });
    case 'goldenWaiting':
      return msg('While a golden donut is waiting: {effect}', { effect });
    case 'noGoldenWaiting':
      return msg('While no golden donut is waiting: {effect}', { effect });
    case 'boosted':
      return msg('While a golden boost is running: {effect}', { effect });
  }
}

function describeGrowth(grant: Extract<Grant, { kind: 'growing' }>): Phrase {
  const { every, mostTimes } = grant;
  const effect = describeEffect(grant.effect);
  const counted = (unit: number) => ({ every: every / unit, most: (every * mostTimes) / unit, effect });
  switch (grant.with) {
    case 'leftAlone':
      return msg(
        'For every {every, plural, one {hour} other {# hours}} without a click, up to {most}: {effect}',
        counted(HOUR),
      );
    case 'kitchenAge':
      return msg(
        'For every {every, plural, one {day} other {# days}} in this Kitchen, up to {most}: {effect}',
        counted(DAY),
      );
    case 'inForce':
      return msg(
        'For every {every, plural, one {day} other {# days}} on show, up to {most}: {effect}',
        counted(DAY),
      );
    case 'goldenCaught':
      return msg(
        'For every {every, plural, one {golden donut} other {# golden donuts}} ever caught, up to {most}: {effect}',
        counted(1),
      );
    case 'retirements':
      return msg(
        'For every {every, plural, one {retirement} other {# retirements}}, up to {most}: {effect}',
        counted(1),
      );
    case 'townLevel':
      return msg(
        'For every {every, plural, one {Town level} other {# Town levels}}, up to {most}: {effect}',
        counted(1),
      );
  }
}
