import { msg, type Message } from '../../text/phrase';

/**
 * One whole sentence for each shape of effect, by the key that `shapeOf` in words/effects.ts gives it.
 * {effect} is "Flair +15%". {to}, {each} and {when} name the buildings that it goes to, counts and
 * depends on. "own" is the type of the building that has the effect.
 */
// prettier-ignore
export const EFFECT_SENTENCES: Record<string, Message | undefined> = {
  'to type': msg('{effect} to every {to} in range'),
  'to family': msg('{effect} to every {to} building in range'),
  'to role': msg('{effect} to every building with a {to} slot in range'),
  'to automated': msg('{effect} to every automated building in range'),

  'each type': msg('{effect} per {each} in range'),
  'each type, most': msg('{effect} per {each} in range (up to {most})'),
  'each own, most': msg('{effect} per other {each} in range (up to {most})'),
  'each family, most': msg('{effect} per {each} building in range (up to {most})'),
  'each automated, most': msg('{effect} per automated building in range (up to {most})'),
  'different types, most': msg('{effect} per different type of building in range (up to {most})'),
  'different families': msg('{effect} per different family in range'),

  'some type': msg('{effect} if {when} is in range'),
  'some own': msg('{effect} if another {when} is in range'),
  'some family': msg('{effect} if a {when} building is in range'),
  'none type': msg('{effect} if no {when} is in range'),
  'none own': msg('{effect} if no other {when} is in range'),
  'none family': msg('{effect} if no {when} building is in range'),

  'to role, none type': msg('{effect} to every building with a {to} slot in range, if no {when} is in range'),
  'to family, none type': msg('{effect} to every {to} building in range, if no {when} is in range'),
  'to family, some type': msg('{effect} to every {to} building in range, if {when} is in range'),
  'each any, most, none own': msg('{effect} per building in range (up to {most}), if no other {when} is in range'),
  'different types, most, none own': msg('{effect} per different type of building in range (up to {most}), if no other {when} is in range'),
};
