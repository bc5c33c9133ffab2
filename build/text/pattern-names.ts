import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

// Each of these throws if the pattern is not ICU MessageFormat.

/** The values that a pattern asks for. */
export function namesIn(pattern: string): string[] {
  return slotsIn(pattern).flatMap(({ type, value }) => (type === TYPE.tag ? [] : [value]));
}

/** Each `{value}` and `<tag>` in a pattern, once and in order of name. */
export function placeholdersIn(pattern: string): string[] {
  const written = slotsIn(pattern).map(({ type, value }) =>
    type === TYPE.tag ? `<${value}>` : `{${value}}`,
  );
  return [...new Set(written)].sort();
}

/** For each plural in a pattern, the forms that it has. */
export function pluralsIn(pattern: string): string[][] {
  return slotsIn(pattern).flatMap((slot) => (slot.type === TYPE.plural ? [Object.keys(slot.options)] : []));
}

type Slot = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;

function slotsIn(pattern: string): Slot[] {
  try {
    return parse(pattern).flatMap(slotsInElement);
  } catch (cause) {
    throw new Error(`“${pattern}” is not ICU MessageFormat.`, { cause });
  }
}

function slotsInElement(element: MessageFormatElement): Slot[] {
  if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
  const options = 'options' in element ? Object.values(element.options) : [];
  const inside = element.type === TYPE.tag ? element.children : options.flatMap(({ value }) => value);
  return [element, ...inside.flatMap(slotsInElement)];
}
