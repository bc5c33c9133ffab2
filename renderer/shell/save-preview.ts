import type { SaveSummary } from '../../shared/save/summary';
import { asAmount, asMoment, msg, msgFor, type Phrase } from '../../shared/text/phrase';
import { confirm } from '../ui/confirm';
import { create } from '../ui/dom';
import { say } from '../ui/say';
import './save-preview.css';

/** Shows what a save holds before it replaces the game. */
export function confirmReplacement(title: string, summary: SaveSummary, yes: string): Promise<boolean> {
  const facts: [name: Phrase, value: Phrase][] = [
    [msgFor('when a game was saved', 'Saved'), asMoment(summary.savedAt)],
    [msg('Career donuts'), asAmount(summary.careerDonuts)],
    [msg('Retirements'), asAmount(summary.retirements)],
    [msg('Coins'), asAmount(summary.coins)],
    [msg('Town level'), asAmount(summary.level)],
    [msg('Achievements'), asAmount(summary.achievements)],
    [msg('Classic donuts'), asAmount(summary.classicDonuts)],
  ];
  const list = create('dl', 'save-preview card card--inset');
  for (const [name, value] of facts) {
    list.append(create('dt', '', say(name)), create('dd', 'save-preview__value', say(value)));
  }
  const question = create('div', 'stack');
  question.append(
    list,
    create('p', '', say('It replaces both your Career and your Classic game. They are backed up first.')),
  );
  return confirm(title, question, yes);
}
