import { FAMILIES } from '../../../shared/town/content/building';
import { BUILDINGS, type BuildingType } from '../../../shared/town/content/catalogue';
import { describeEffect } from '../../../shared/town/words/effects';
import { mountFacts } from '../../town/parts/facts';
import { createSlotLabel } from '../../town/parts/slot-label';
import { thumbnailUrl } from '../../town/pictures';
import { mountExplanation } from '../../town/side/explanation';
import { create, onPress, part, setShown, setText, stamp } from '../../ui/dom';
import { keyedList } from '../../ui/keyed-list';
import { setPicture } from '../../ui/pictures';
import { say, sayAll } from '../../ui/say';
import type { Controls, Sheet } from '../controls';
import html from './inspector.html?raw';
import { createSeatRow, type SeatEntry } from './seat-row';

/** The chosen building: its card while it is in the hand, and its workers and score once it has a lot. */
export function mountInspector(parent: HTMLElement, controls: Controls): (sheet: Sheet) => void {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.piece__${name}`);
  const drawEffects = mountFacts(find('effects'));
  const drawExplanation = mountExplanation(part(root, '.panel__body'));
  const drawSeats = keyedList<SeatEntry>(
    find('seats'),
    ({ piece, slot }) => `${piece} ${slot}`,
    (first) => createSeatRow(first, controls),
  );
  let chosen = 0;
  let carded: BuildingType | undefined;
  let slotBeingFilled: number | undefined;

  onPress(find('move'), () => controls.hold(chosen));
  onPress(find('letter'), () => controls.look({}));
  onPress(find('back'), () => {
    controls.send({ type: 'takeBack', piece: chosen });
    controls.look({});
  });

  function drawCard(type: BuildingType): void {
    if (type === carded) return;
    carded = type;
    const { name, effects, slots } = BUILDINGS[type];
    setPicture(part(root, '.panel__picture', HTMLImageElement), thumbnailUrl(type));
    setText(find('name'), say(name));
    drawEffects(sayAll(effects.map((effect) => describeEffect(effect, type))));
    const labels = slots.length > 0 ? slots.map(createSlotLabel) : [say('Automated')];
    find('slots').replaceChildren(
      ...labels.map((label) => {
        const row = create('li', '');
        row.append(label);
        return row;
      }),
    );
  }

  return ({ village, puzzle, look: { piece, held, slot }, subject, bench }) => {
    const row = piece === undefined ? undefined : puzzle.pieces[piece];
    const justFilled = slotBeingFilled;
    slotBeingFilled = slot;
    setShown(root, row !== undefined && slot === undefined);
    if (!row || piece === undefined || slot !== undefined) return;
    chosen = piece;
    const { family, base, range } = BUILDINGS[row.type];
    const seats = held ? [] : (subject?.seats ?? []);
    drawCard(row.type);
    setText(
      find('figures'),
      say('{family} · base value {base} · range {range}', {
        family: FAMILIES[family].name,
        base,
        range: subject?.building.range ?? range,
      }),
    );
    setShown(find('fixed'), row.fixedAt !== null);
    setShown(find('card'), !subject);
    setShown(find('seats'), seats.length > 0);
    setText(find('bench'), say('Workers ({idle} on the bench)', { idle: bench.length }));
    drawSeats(seats.map((seat, index) => ({ ...seat, village, piece, slot: index })));
    drawExplanation(sayAll(subject));
    for (const button of ['move', 'back']) setShown(find(button), !held && subject !== null && !row.fixedAt);
    if (justFilled !== undefined)
      root.querySelectorAll<HTMLElement>('.slot-row__choose')[justFilled]?.focus();
  };
}
