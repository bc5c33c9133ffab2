import * as z from 'zod';
import { randomChoice, randomInteger } from '../../../shared/basics/random';

const TEXTS = ['', 'Crumbford', '  ', '{name}', '<b>', '🍩'.repeat(40), '\ud83c', 'x'.repeat(1000)];

/** The JSON Schema of each member of a union, however it is nested. */
export function optionsOf(schema) {
  return membersOf(schema instanceof z.ZodType ? z.toJSONSchema(schema, { io: 'input' }) : schema);
}

function membersOf(shape) {
  return (shape.oneOf ?? shape.anyOf)?.flatMap(membersOf) ?? [shape];
}

/** A value of this JSON Schema. It may still break a refinement, which those cannot express. */
export function draw(random, schema) {
  const shape = randomChoice(random, membersOf(schema));
  if ('const' in shape) return shape.const;
  if (shape.enum) return randomChoice(random, shape.enum);
  switch (shape.type) {
    case 'null':
      return null;
    case 'boolean':
      return randomChoice(random, [true, false]);
    case 'string':
      return randomChoice(random, TEXTS);
    case 'integer':
    case 'number':
      return drawInteger(
        random,
        shape.minimum ?? shape.exclusiveMinimum + 1,
        shape.maximum ?? shape.exclusiveMaximum - 1,
      );
    case 'array':
      return Array.from({ length: drawInteger(random, shape.minItems ?? 0, shape.maxItems) }, () =>
        draw(random, shape.items),
      );
    case 'object':
      return Object.fromEntries(
        Object.entries(shape.properties)
          .filter(([name]) => shape.required?.includes(name) || randomChoice(random, [true, false]))
          .map(([name, field]) => [name, draw(random, field)]),
      );
  }
  throw new Error(`Nothing can be drawn for ${JSON.stringify(shape)}`);
}

/** Mostly low, where the ids and places that exist are, and now and then the highest allowed. */
function drawInteger(random, lowest, highest) {
  const reach = randomChoice(random, [1, 1, 3, 3, 10, 100, Infinity, 'highest']);
  return reach === 'highest' ? highest : randomInteger(random, lowest, Math.min(highest, lowest + reach));
}
