import { PARTS, type Donut } from '../../../shared/recipes/content/ingredients';
import { RECIPE_IDS } from '../../../shared/recipes/content/recipes';
import type { BookView } from '../../../shared/recipes/book/view';
import type { Tasting } from '../../../shared/recipes/events';
import { msg } from '../../../shared/text/phrase';
import { imageUrl } from '../../art/drawing';
import {
  drawCoffeeRing,
  drawCoverCorners,
  drawJamSpot,
  drawMark,
  drawRibbon,
} from '../../art/recipes/book-trimmings';
import { part, setShown, setText, stamp } from '../../ui/dom';
import { say } from '../../ui/say';
import type { SystemScreen } from '../../ui/system-screen';
import { mountTabs } from '../../ui/tabs';
import { mountBench } from './bench';
import './book.css';
import html from './book.html?raw';
import { mountCollection } from './collection';
import { isWhole, type Draft } from './draft';
import { mountLarder } from './larder';
import './page.css';
import { mountRiddles } from './riddles';
import { showTasting } from './tasting';

export const BOOK_SCREEN: SystemScreen<'recipeBook'> = {
  title: msg('Recipe book'),
  size: 'full',
  mount(body, { request, ask, leadTo }) {
    const book = stamp(html);
    body.classList.add('book-table');
    body.append(book);
    hangTrimmings(book);
    let draft: Draft = request.draft ?? {};
    let latest: BookView | undefined;

    const toWindow = () => leadTo({ place: 'kitchen', opens: { screen: 'shopWindow' } });
    const testKitchen = part(book, '.book__spread--riddles');
    const showRiddles = mountRiddles(testKitchen);
    const larder = mountLarder(testKitchen, (chosen) => changeDraft({ ...draft, ...chosen }));
    const bench = mountBench(book);
    const showCollection = mountCollection(part(book, '.book__spread--recipes'), toWindow);
    const recipesTab = part(book, '.book__bookmark--recipes');
    mountTabs(part(book, '.book__bookmarks'), (tab) => setShown(bench.element, tab === 'riddles'));

    const nextStep = () => bench.nextToTaste() ?? larder.firstControl();

    function changeDraft(next: Draft): void {
      draft = next;
      ask({ screen: 'recipeBook', draft: isWhole(draft) ? draft : undefined });
      if (latest) update(latest);
    }

    function update(view: BookView): void {
      const isOpening = !latest;
      latest = view;
      setText(
        recipesTab,
        say('Recipes: {found} of {total}', { found: view.found.length, total: RECIPE_IDS.length }),
      );
      showRiddles(view, draft);
      larder.update(view, draft);
      bench.update(view, draft);
      showCollection(view);
      if (isOpening) nextStep().autofocus = true;
    }

    function hearVerdict(tasting: Tasting): void {
      const isDraft = (donut: Donut) => PARTS.every((name) => donut[name] === draft[name]);
      if (tasting.found && isDraft(tasting.donut)) changeDraft({});
      showTasting(tasting, { toWindow, back: () => nextStep().focus() });
    }

    return {
      update,
      react({ place, event }) {
        if (place === 'recipes' && event.type === 'tasted') hearVerdict(event.tasting);
      },
    };
  },
};

/** Pictures that the stylesheets lay on the cover and the pages. */
function hangTrimmings(book: HTMLElement): void {
  const trimmings = {
    '--coffee-ring': drawCoffeeRing(),
    '--jam-spot': drawJamSpot(),
    '--cover-corners': drawCoverCorners(),
    '--ribbon': drawRibbon(),
    '--cross': drawMark(false),
  };
  for (const [name, svg] of Object.entries(trimmings))
    book.style.setProperty(name, `url("${imageUrl(svg)}")`);
}
