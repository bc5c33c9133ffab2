import { translateMarkup } from './translate-markup';

const templates = new Map<string, HTMLTemplateElement>();

/** A fresh copy of a block's markup, in the player's language. Only ever given the game's own .html files. */
export function stamp(html: string): HTMLElement {
  let template = templates.get(html);
  if (!template) {
    template = document.createElement('template');
    template.innerHTML = html;
    for (const root of template.content.children) translateMarkup(root);
    templates.set(html, template);
  }
  const root = template.content.firstElementChild;
  if (!(root instanceof HTMLElement)) throw new Error('A template needs one root element');
  return document.importNode(root, true);
}

/** An element that the markup is known to hold: `part(root, '.shop__icon', HTMLImageElement)`. */
export function part(root: ParentNode, selector: string): HTMLElement;
export function part<Kind extends Element>(root: ParentNode, selector: string, kind: new () => Kind): Kind;
export function part(root: ParentNode, selector: string, kind: new () => Element = HTMLElement): Element {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`The markup has no ${kind.name} at ${selector}`);
  return found;
}

/** For a node too small to deserve a template. */
export function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, text = '') {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

// The setters below leave the DOM alone when nothing changed, so an unchanged view paints nothing.

export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** `null` removes the attribute. */
export function setAttribute(element: Element, name: string, value: string | boolean | null): void {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function setShown(element: Element, shown: boolean): void {
  element.toggleAttribute('hidden', !shown);
}

/** Unlike the `disabled` attribute, this keeps the keyboard's focus where it is. */
export function setEnabled(button: Element, enabled: boolean): void {
  setAttribute(button, 'aria-disabled', !enabled);
}

/** Calls `act` on a click, Enter or Space, unless the button is greyed out. */
export function onPress(button: HTMLElement, act: (event: MouseEvent) => void): void {
  button.addEventListener('click', (event) => {
    if (button.ariaDisabled !== 'true') act(event);
  });
}

const UNTYPED_INPUTS = ['button', 'checkbox', 'color', 'file', 'radio', 'range', 'reset', 'submit'];

/** Whether letters pressed here are typing. A checkbox, radio or slider has no use for them. */
export function isTextField(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !UNTYPED_INPUTS.includes(target.type);
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}

/** The modal that the player is in, if any. With the focus lost, it is taken to be the one made last. */
export function topDialog(): Element | null {
  const focused = document.activeElement?.closest('dialog:modal');
  return focused ?? [...document.querySelectorAll('dialog:modal')].at(-1) ?? null;
}

let reducedMotion: MediaQueryList | undefined;

/** CSS motion is stilled by base.css; motion made in script asks here. */
export function motionAllowed(): boolean {
  return !(reducedMotion ??= matchMedia('(prefers-reduced-motion: reduce)')).matches;
}
