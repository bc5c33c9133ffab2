import { PUZZLES } from '../../shared/commissions/content/puzzles';
import type { CommissionId } from '../../shared/commissions/content/vales';
import type { Look } from '../../shared/commissions/look';
import type { CommissionsView } from '../../shared/commissions/view';
import { msg } from '../../shared/text/phrase';
import type { SystemScreen } from '../ui/system-screen';
import { mountAtlas } from './atlas/atlas';
import { mountWorksheet } from './worksheet/worksheet';
import './commissions.css';
import { darkTheme } from './pictures';

/** The map of the vales. A village's own map takes its place while the player works on it. */
export const COMMISSIONS_SCREEN: SystemScreen<'commissions'> = {
  title: msg('Commissions'),
  size: 'full',
  mount(body, { ask }) {
    const lookAt = (look: Look) => ask({ screen: 'commissions', ...look });
    let open: { village: CommissionId; worksheet: ReturnType<typeof mountWorksheet> } | undefined;
    let drawn = '';
    body.classList.add('commissions');
    const atlas = mountAtlas(body, (village) => lookAt({ village }));

    function draw(view: CommissionsView): void {
      const { board, villages, gifts } = view;
      const left = open?.village;
      if (left !== board?.village) {
        open?.worksheet.remove();
        open = board
          ? { village: board.village, worksheet: mountWorksheet(body, board.village, lookAt) }
          : undefined;
      }
      atlas.update(board ? null : view);
      if (board)
        open?.worksheet.update({
          ...board,
          ...villages[board.village],
          gifts,
          puzzle: PUZZLES[board.village],
        });
      else if (left) atlas.focus(left);
    }

    return {
      update(view) {
        // A view comes every second, and nothing here changes by itself.
        const key = JSON.stringify([view, darkTheme.matches]);
        if (key !== drawn) draw(view);
        drawn = key;
      },
      react({ place, event }) {
        if (place === 'commissions') open?.worksheet.react(event);
      },
    };
  },
};
