import { VILLAGES } from '../../../shared/commissions/content/letters';
import type { CommissionId } from '../../../shared/commissions/content/vales';
import type { CommissionsEvent } from '../../../shared/commissions/events';
import type { Look } from '../../../shared/commissions/look';
import { findAt, type Lot } from '../../../shared/town/lots';
import { lotName } from '../../../shared/town/words/lots';
import { onPress, part, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import { sendCommand } from '../../ui/send-command';
import type { Controls, Sheet } from '../controls';
import { mountInspector } from '../side/inspector';
import { mountLetter } from '../side/letter';
import { mountPicker } from '../side/picker';
import './worksheet.css';
import html from './worksheet.html?raw';
import { mountHand } from './hand';
import { mountTally } from './tally';
import { mountVillageMap } from './village-map';

/** One village's puzzle: its map and hand, the score, and a side for the letter or the chosen building. */
export function mountWorksheet(parent: HTMLElement, village: CommissionId, lookAt: (look: Look) => void) {
  const root = parent.appendChild(stamp(html));
  const find = (name: string) => part(root, `.worksheet__${name}`);
  // Set by the first view, which comes before the player can do anything.
  let sheet: Sheet;
  // Ahead of the sheet's own look, until main has answered.
  let look: Look = {};

  const controls: Controls = {
    look(next) {
      look = next;
      lookAt({ ...next, village });
    },
    hold(piece) {
      controls.look({ piece, held: true });
      map.focusLot(sheet.now.buildings.find((building) => building.piece === piece));
    },
    send: (action) => sendCommand({ place: 'commissions', action: { ...action, village } }),
  };

  const isMovable = (piece: number) => sheet.puzzle.pieces[piece]?.fixedAt === null;
  const pieceAt = (lot: Lot | null) => (lot ? findAt(sheet.now.buildings, lot)?.piece : undefined);

  /** After a building from the hand, the next is picked up. */
  function putDown(piece: number, { x, y }: Lot): void {
    controls.send({ type: 'place', piece, x, y });
    if (!sheet.inHand.includes(piece)) return controls.look({ piece });
    const next = sheet.inHand.find((other) => other !== piece);
    controls.look(next === undefined ? { piece } : { piece: next, held: true });
  }

  function pick(lot: Lot | null): void {
    const { piece, held } = look;
    const there = pieceAt(lot);
    if (lot) map.focusLot(lot);
    if (!held || piece === undefined) {
      const isLifted = there !== undefined && there === piece && isMovable(there);
      return controls.look({ piece: there, held: isLifted });
    }
    const isLot = lot && findAt(sheet.puzzle.tiles, lot)?.terrain === 'lot';
    const swaps = there !== undefined && there !== piece && isMovable(there) && !sheet.inHand.includes(piece);
    if (isLot && (there === undefined || swaps)) putDown(piece, lot);
    else if (isLot || !lot) controls.look({ piece: there });
  }

  function stepBack(): void {
    const { piece, held, slot } = look;
    if (piece === undefined) return lookAt({});
    controls.look(slot !== undefined || (held && !sheet.inHand.includes(piece)) ? { piece } : {});
  }

  const tally = mountTally(find('head'));
  const map = mountVillageMap(find('table'), {
    pick,
    isAiming: () => look.held === true,
    point(lot) {
      const over = lot ? { x: lot.x, y: lot.y } : undefined;
      const isSame = (over && lotName(over)) === (look.over && lotName(look.over));
      if (look.held && !isSame) controls.look({ ...look, over });
    },
    lift(lot) {
      const piece = pieceAt(lot);
      if (piece === undefined || !isMovable(piece)) return false;
      controls.look({ piece, held: true });
      return true;
    },
  });
  const drawHand = mountHand(find('table'), controls, map.carry);
  const sides = [mountLetter, mountInspector, mountPicker].map((mount) => mount(find('side'), controls));

  setText(find('name'), say(VILLAGES[village].name));
  find('name').focus();
  onPress(find('back'), () => lookAt({}));
  root.addEventListener('keydown', (event) => {
    const { piece } = look;
    if (event.key === 'Escape') {
      event.preventDefault();
      if (!event.repeat) stepBack();
    } else if (['Delete', 'Backspace'].includes(event.key) && piece !== undefined && isMovable(piece)) {
      controls.send({ type: 'takeBack', piece });
      controls.look({});
    }
  });

  return {
    update(next: Sheet): void {
      const focused = root.contains(document.activeElement) ? document.activeElement : null;
      sheet = next;
      tally.update(sheet);
      map.update(sheet);
      drawHand(sheet);
      for (const draw of sides) draw(sheet);
      // The control that had the keyboard may have gone with its panel.
      const isKept = root.contains(document.activeElement) && document.activeElement?.checkVisibility();
      if (focused && !isKept) map.focusLot();
    },
    react(event: CommissionsEvent): void {
      if (event.type === 'piecePlaced') map.land(event.piece, event.change);
      if (event.type === 'medalWon') tally.celebrate(event.medal);
    },
    remove: () => root.remove(),
  };
}
