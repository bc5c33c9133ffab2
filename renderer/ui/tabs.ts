import { onPress, setAttribute, setShown } from './dom';
import './tabs.css';

/**
 * Makes a `role="tablist"` work by mouse and arrow keys. Each tab has a `data-tab` name, and
 * the element that its `aria-controls` names is shown only while it is chosen.
 * Returns a function that chooses a tab without calling `onChoose`.
 */
export function mountTabs(
  list: HTMLElement,
  onChoose: (name: string) => void = () => {},
): (name: string) => void {
  const tabs = [...list.querySelectorAll<HTMLElement>('[role="tab"]')];

  function show(name: string | undefined): void {
    const root = list.getRootNode();
    for (const tab of tabs) {
      const chosen = tab.dataset.tab === name;
      setAttribute(tab, 'aria-selected', chosen);
      tab.tabIndex = chosen ? 0 : -1;
      const panelId = tab.getAttribute('aria-controls');
      const panel = panelId && isParent(root) && root.querySelector(`#${panelId}`);
      if (panel) setShown(panel, chosen);
    }
  }

  for (const tab of tabs) {
    onPress(tab, () => {
      show(tab.dataset.tab);
      onChoose(tab.dataset.tab ?? '');
    });
    tab.addEventListener('keydown', (event) => {
      const shown = tabs.filter(({ hidden }) => !hidden);
      const index = shown.indexOf(tab);
      const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[event.key];
      if (target === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      const neighbour = shown.at(target % shown.length);
      neighbour?.focus();
      neighbour?.click();
    });
  }

  show(tabs[0]?.dataset.tab);
  return show;
}

function isParent(node: Node): node is ParentNode {
  return 'querySelector' in node;
}
