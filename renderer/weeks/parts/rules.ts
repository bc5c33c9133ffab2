import { DAY_EVENTS, type DayEventId } from '../../../shared/cafe/content/day-events';
import { TIERS } from '../../../shared/cafe/content/tiers';
import { TWISTS, type TwistId } from '../../../shared/cafe/content/twists';
import { asSentences, msg, msgFor, type Phrase } from '../../../shared/text/phrase';
import { create } from '../../ui/dom';
import { createPicture } from '../../ui/pictures';
import { say } from '../../ui/say';
import { tierUrl, tokenUrl } from './pictures';
import './rules.css';

/** The rows of a `<ul class="rules">`: each thing that changes a shift, with its picture and its words. */

export function createTwistRule(twist: TwistId): HTMLElement {
  return createRule(tokenUrl(twist), TWISTS[twist].name, ...createClauses(twist));
}

export function createEventRule(event: DayEventId): HTMLElement {
  const { name, sentence } = DAY_EVENTS[event];
  return createRule(tokenUrl(event), name, create('p', 'rules__words', say(sentence)));
}

/** With the rules of every tier below it, lowest first, since each builds on those before. */
export function createTierRule(tier: number): HTMLElement {
  const words = asSentences(...TIERS.slice(0, tier).map(({ sentence }) => sentence));
  return createRule(tierUrl(tier), nameOfTier(tier), create('p', 'rules__words', say(words)));
}

export function nameOfTier(tier: number): Phrase {
  return msg('Tier {tier}: {name}', { tier, name: TIERS[tier - 1]?.name ?? '' });
}

/** A twist's boon, then its catch. */
export function createClauses(twist: TwistId): HTMLElement[] {
  const { boon, snag } = TWISTS[twist];
  return [
    createClause('boon', msgFor('what is good about a twist', 'Boon'), boon),
    createClause('catch', msgFor('what is bad about a twist', 'Catch'), snag),
  ];
}

function createClause(kind: 'boon' | 'catch', label: Phrase, words: Phrase): HTMLElement {
  const clause = create('p', `clause clause--${kind}`);
  clause.append(create('strong', 'clause__label', say(label)), ' ', say(words));
  return clause;
}

function createRule(picture: string, name: Phrase, ...words: HTMLElement[]): HTMLElement {
  const rule = create('li', 'rules__rule');
  const text = create('div', 'rules__text');
  text.append(create('strong', 'rules__name', say(name)), ...words);
  rule.append(createPicture('rules__picture', picture), text);
  return rule;
}
