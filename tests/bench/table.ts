import type { Reading } from './reading';

export const HEADING = ['', 'Target', 'Empty window', 'New game', 'Late game'];

export interface Row {
  cells: string[];
  readings: Reading[];
}

/** Readings of one name share a row: the new game's, if there is one, and then the late game's. */
export function rowsOf(all: Reading[]): Row[] {
  return [...new Set(all.map(({ name }) => name))].map((name) => {
    const readings = all.filter((reading) => reading.name === name);
    return { readings, cells: [name, target(readings[0]!), '', ...['', ...readings.map(verdict)].slice(-2)] };
  });
}

export function meetsTarget({ value, atMost = Infinity, atLeast = -Infinity }: Reading): boolean {
  return value <= atMost && value >= atLeast;
}

export function figure(value: number, unit: string): string {
  const digits = value.toLocaleString(
    'en-GB',
    Math.abs(value) < 100
      ? { maximumSignificantDigits: 3, maximumFractionDigits: 2, roundingPriority: 'lessPrecision' }
      : { maximumFractionDigits: 0 },
  );
  return unit === '%' ? `${digits}%` : `${digits} ${unit}`.trim();
}

export function verdict(reading: Reading): string {
  return figure(reading.value, reading.unit) + (meetsTarget(reading) ? '' : ' MISSED');
}

export function target({ atMost, atLeast, unit }: Reading): string {
  if (atMost !== undefined) return `at most ${figure(atMost, unit)}`;
  return atLeast === undefined ? '' : `at least ${figure(atLeast, unit)}`;
}

/** As Markdown, ready for docs/performance.md. */
export function printTable(heading: string[], rows: string[][]): void {
  const widths = heading.map((_, column) =>
    Math.max(3, ...[heading, ...rows].map((row) => row[column]!.length)),
  );
  const lines = [heading, widths.map((width) => '-'.repeat(width)), ...rows];
  console.log();
  for (const line of lines)
    console.log(`| ${line.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`);
}
