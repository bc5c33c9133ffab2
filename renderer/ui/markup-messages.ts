import type { Message } from '../../shared/text/phrase';

/** Words in a block's markup. They need no marking: all are found, unless under `translate="no"`. */
export type MarkupMessage = { message: Message; element: Element } & (
  | { attribute: string }
  | {
      /** The stretch of the element's children that the message stands for. */
      nodes: ChildNode[];
      /** The elements inside the sentence, by the tag that each has in the message. */
      tags: Map<string, Element>;
    }
);

const WORDED_ATTRIBUTES = [
  'alt',
  'aria-description',
  'aria-label',
  'aria-roledescription',
  'placeholder',
  'title',
];
/** Beside a sentence, these are no part of it. */
const ORNAMENTS = ['img', 'input'];
const LETTER = /\p{L}/u;

/** The page and the extractor both use this, so they cannot disagree about a message's key. */
export function messagesIn(element: Element, isInSentence = false): MarkupMessage[] {
  if (isUntranslated(element)) return [];
  const found: MarkupMessage[] = WORDED_ATTRIBUTES.flatMap((attribute) => {
    const source = element.getAttribute(attribute) ?? '';
    return LETTER.test(source) ? [{ message: messageOf(element, source), element, attribute }] : [];
  });
  const isSentence = !isInSentence && [...element.childNodes].some(isWords);
  if (isSentence) found.push(sentenceOf(element));
  return [
    ...found,
    ...[...element.children].flatMap((child) => messagesIn(child, isInSentence || isSentence)),
  ];
}

function sentenceOf(element: Element): MarkupMessage {
  const children = [...element.childNodes];
  const belongs = (node: ChildNode) =>
    isElement(node) ? !ORNAMENTS.includes(node.localName) : Boolean(node.textContent?.trim());
  const nodes = children.slice(children.findIndex(belongs), children.findLastIndex(belongs) + 1);
  const tags = new Map<string, Element>();

  function patternOf(node: ChildNode): string {
    if (!isElement(node)) return node.nodeType === node.TEXT_NODE ? (node.textContent ?? '') : '';
    const alike = [...tags.values()].filter(({ localName }) => localName === node.localName).length;
    const tag = `${node.localName}${alike > 0 ? alike + 1 : ''}`;
    tags.set(tag, node);
    return `<${tag}>${isUntranslated(node) ? '' : [...node.childNodes].map(patternOf).join('')}</${tag}>`;
  }

  return { message: messageOf(element, nodes.map(patternOf).join('')), element, nodes, tags };
}

function messageOf(element: Element, text: string): Message {
  const source = text.replace(/[ \n]+/g, ' ').trim();
  const context = element.getAttribute('data-context');
  return { phrase: 'message', source, ...(context && { context }) };
}

function isElement(node: Node): node is Element {
  return node.nodeType === node.ELEMENT_NODE;
}

function isWords(node: Node): boolean {
  return node.nodeType === node.TEXT_NODE && LETTER.test(node.textContent ?? '');
}

function isUntranslated(element: Element): boolean {
  return element.getAttribute('translate') === 'no';
}
