import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** The values that a pattern asks for. Throws if it is not ICU MessageFormat. */
export function namesIn(pattern: string): string[] {
  return slotsIn(pattern).flatMap(({ name, isTag }) => (isTag ? [] : [name]));
}

/** Each `{value}` and `<tag>` in a pattern, once and in order of name. Throws if it is not ICU MessageFormat. */
export function placeholdersIn(pattern: string): string[] {
  return [...new Set(slotsIn(pattern).map(({ name, isTag }) => (isTag ? `<${name}>` : `{${name}}`)))].sort();
}

interface Slot {
  name: string;
  isTag: boolean;
}

function slotsIn(pattern: string): Slot[] {
  try {
    return parse(pattern).flatMap(slotsInElement);
  } catch (cause) {
    throw new Error(`“${pattern}” is not ICU MessageFormat.`, { cause });
  }
}

function slotsInElement(element: MessageFormatElement): Slot[] {
  if (element.type === TYPE.literal || element.type === TYPE.pound) return [];
  const isTag = element.type === TYPE.tag;
  const options = 'options' in element ? Object.values(element.options) : [];
  const inside = isTag ? element.children : options.flatMap(({ value }) => value);
  return [{ name: element.value, isTag }, ...inside.flatMap(slotsInElement)];
}
