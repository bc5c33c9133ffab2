import { parseHTML } from 'linkedom';
import { parseSync, Visitor, type Argument, type CallExpression } from 'oxc-parser';
import { messagesIn } from '../../renderer/ui/markup-messages';
import { namesIn } from './pattern-names';

interface Found {
  source: string;
  context?: string;
}

/** How many arguments come before the English, in each function that takes some. */
const ARGUMENTS_BEFORE: Record<string, number> = { msg: 0, say: 0, msgFor: 1 };

/** Throws at a message that could not be translated, or said. */
export function findMessages(file: string, text: string): Found[] {
  return file.endsWith('.html') ? findInMarkup(text) : findInCode(file, text);
}

function findInMarkup(html: string): Found[] {
  const { document } = parseHTML(html.includes('<html') ? html : `<html><body>${html}</body></html>`);
  return messagesIn(document.documentElement).map(({ message: { source, context } }) => {
    requireValues(source, []);
    return { source, context };
  });
}

function findInCode(file: string, code: string): Found[] {
  const found: Found[] = [];
  const { program, errors } = parseSync(file, code);
  if (errors[0]) throw new Error(`It cannot be parsed: ${errors[0].message}`);
  new Visitor({ CallExpression: (call) => void found.push(...findInCall(call)) }).visit(program);
  return found;
}

function findInCall({ callee, arguments: all }: CallExpression): Found[] {
  if (callee.type !== 'Identifier' || !Object.hasOwn(ARGUMENTS_BEFORE, callee.name)) return [];
  const [english, values] = all.slice(ARGUMENTS_BEFORE[callee.name]);
  if (callee.name === 'say' && !holdsText(english)) return [];
  const source = literalOf(english);
  // Only `say` must have every value by now: `withValues` can fill in the others later.
  const given = callee.name === 'say' && (values ? keysOf(values) : []);
  if (given) requireValues(source, given);
  else namesIn(source);
  return [{ source, context: callee.name === 'msgFor' ? literalOf(all[0]) : undefined }];
}

function holdsText(node: Argument | undefined): boolean {
  if (node?.type === 'ConditionalExpression') return holdsText(node.consequent) || holdsText(node.alternate);
  if (node?.type === 'LogicalExpression') return holdsText(node.right);
  return node?.type === 'Literal' || node?.type === 'TemplateLiteral' || node?.type === 'BinaryExpression';
}

function literalOf(node: Argument | undefined): string {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  throw new Error('A message must be one plain string, written out in the call.');
}

function keysOf(node: Argument): string[] | null {
  if (node.type !== 'ObjectExpression') return null;
  const keys = node.properties.flatMap((property) =>
    property.type === 'Property' && property.key.type === 'Identifier' ? [property.key.name] : [],
  );
  return keys.length === node.properties.length ? keys : null;
}

function requireValues(source: string, given: string[]): void {
  const missing = namesIn(source).find((name) => !given.includes(name));
  if (missing) throw new Error(`“${source}” is given no value for {${missing}}.`);
}
