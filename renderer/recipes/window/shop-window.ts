import type { WindowScreenView } from '../../../shared/game/shop-window';
import type { RecipeId } from '../../../shared/recipes/content/recipes';
import type { Arrangement } from '../../../shared/recipes/window/state';
import { msg } from '../../../shared/text/phrase';
import { drawBricks } from '../../art/recipes/street';
import { playSound } from '../../audio/audio';
import { announce } from '../../ui/announce';
import { part, stamp } from '../../ui/dom';
import { nameOfKey } from '../../ui/key-names';
import { lendDrawing } from '../../ui/pictures';
import { say } from '../../ui/say';
import { isForTheGame } from '../../ui/shortcuts';
import type { SystemScreen } from '../../ui/system-screen';
import { mountBoard } from './board';
import { standToFill, withOnStand } from './draft';
import { mountFront } from './front';
import { mountRack } from './rack';
import { mountSaved } from './saved';
import './shop-window.css';
import html from './shop-window.html?raw';
import { ARRANGED, PUT_ON, SET_MADE, STAND_CHOSEN, TAKEN_OFF } from './sounds';
import { describeChange } from './words';

export const SHOP_WINDOW_SCREEN: SystemScreen<'shopWindow'> = {
  title: msg('Shop window'),
  size: 'full',
  mount(body, { request, ask }) {
    const screen = body.appendChild(stamp(html));
    lendDrawing(part(screen, '.shop-window__street'), '--bricks', drawBricks());
    /** What is being tried out. The view follows it a moment later. */
    let draft = request.draft;
    let chosen = 0;
    let latest: WindowScreenView | undefined;

    const showFront = mountFront(screen, {
      choose,
      takeOff: (stand) => put(null, stand),
      goOn: () => rack.focus(),
    });
    const rack = mountRack(screen, (recipe) => put(recipe, chosen));
    const showBoard = mountBoard(screen, () => tryOut(undefined));
    const showSaved = mountSaved(screen, tryOut);

    function tryOut(next: Arrangement | undefined): void {
      draft = next;
      ask({ screen: 'shopWindow', draft });
    }

    function put(recipe: RecipeId | null, stand: number): void {
      if (!latest) return;
      const stands = latest.now.stands.map((now, index) => (draft ? (draft[index] ?? null) : now));
      const next = withOnStand(stands, stand, recipe);
      chosen = recipe ? standToFill(next, stand) : stand;
      tryOut(next);
    }

    function choose(stand: number): void {
      if (!latest || stand >= latest.now.stands.length) return;
      chosen = stand;
      playSound(STAND_CHOSEN);
      announce(say('Stand {number} is chosen.', { number: stand + 1 }));
      update(latest);
    }

    function update(view: WindowScreenView): void {
      if (!latest) chosen = standToFill(view.draft.stands, 0);
      else if (String(latest.draft.stands) !== String(view.draft.stands)) tellOfChange(latest, view);
      latest = view;
      showFront(view, chosen);
      rack.update(view, chosen);
      showBoard(view);
      showSaved(view);
    }

    body.closest('dialog')?.addEventListener('keydown', (event) => {
      const number = Number(nameOfKey(event));
      if (number >= 1 && !event.repeat && isForTheGame(event)) choose(number - 1);
    });

    return {
      update,
      react({ event }) {
        if (event.type !== 'windowArranged') return;
        playSound(ARRANGED);
        announce(say('The window is arranged.'));
        tryOut(undefined);
      },
    };
  },
};

function tellOfChange({ draft: before }: WindowScreenView, view: WindowScreenView): void {
  const { draft: after } = view;
  const filled = ({ stands }: typeof after) => stands.filter(Boolean).length;
  const links = ({ sets }: typeof after) => sets.flatMap(({ recipes }) => recipes.slice(1)).length;
  playSound(filled(after) < filled(before) ? TAKEN_OFF : PUT_ON);
  if (links(after) > links(before)) playSound(SET_MADE);
  announce(say(describeChange(view)));
}
