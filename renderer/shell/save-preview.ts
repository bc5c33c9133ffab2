import type { SaveSummary } from '../../shared/save/summary';
import { confirm } from '../ui/confirm';
import { create } from '../ui/dom';
import { showAmount } from '../ui/numbers';
import './save-preview.css';

export function showMoment(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}

/** Shows what a save holds before it replaces the game. */
export function confirmReplacement(title: string, summary: SaveSummary, yes: string): Promise<boolean> {
  const facts = {
    Saved: showMoment(summary.savedAt),
    'Career donuts': showAmount(summary.careerDonuts),
    Retirements: showAmount(summary.retirements),
    Coins: showAmount(summary.coins),
    'Town level': String(summary.level),
    Achievements: String(summary.achievements),
    'Classic donuts': showAmount(summary.classicDonuts),
  };
  const list = create('dl', 'save-preview card card--inset');
  for (const [name, value] of Object.entries(facts)) {
    list.append(create('dt', '', name), create('dd', 'save-preview__value', value));
  }
  const question = create('div', 'stack');
  question.append(
    list,
    create('p', '', 'It replaces both your Career and your Classic game. They are backed up first.'),
  );
  return confirm(title, question, yes);
}
