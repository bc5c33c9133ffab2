import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import path from 'node:path';
import { bundle } from '../../build/bundle.js';
import { missingPrograms, requirePackages } from '../../build/launcher/debian.js';
import { prepareElectron, withVirtualDesktop } from '../../build/launcher/desktop.js';
import { runScript, SetupProblem } from '../../build/launcher/problem.js';
import { runtimeFolder } from '../../build/launcher/runtime.js';
import { measureCafe } from './cafe';
import { measureCatchUp } from './catch-up';
import { Desk } from './desk';
import { FOOTPRINT_PARTS, surveySubjects } from './footprint-table';
import { measureHolds } from './holds';
import { partsAsked as asked } from './options';
import type { Reading } from './reading';
import { measureSimulation } from './simulation';
import { HEADING, meetsTarget, printTable, type Row, rowsOf } from './table';
import { measureTown } from './town';

const TIMING_PARTS: Record<string, () => Reading[] | Promise<Reading[]>> = {
  cafe: measureCafe,
  town: measureTown,
  holds: measureHolds,
  away: measureCatchUp,
  simulate: measureSimulation,
};

const PARTS = Object.keys({ ...FOOTPRINT_PARTS, ...TIMING_PARTS });

function chosen<Measure>(parts: Record<string, Measure>): [string, Measure][] {
  return Object.entries(parts).filter(([name]) => asked.length === 0 || asked.includes(name));
}

const failedParts: string[] = [];

/** A part that fails is reported, and does not cost the minutes spent on the others. */
async function attempt<Result>(name: string, measure: () => Result[] | Promise<Result[]>): Promise<Result[]> {
  console.error(`Measuring: ${name}`);
  try {
    return await measure();
  } catch (error) {
    console.error(error);
    failedParts.push(name);
    return [];
  }
}

async function footprint(folder: string): Promise<Row[]> {
  if (chosen(FOOTPRINT_PARTS).length === 0) return [];
  const desk = new Desk(folder);
  const rows: Row[] = [];
  try {
    const subjects = await surveySubjects(desk, folder);
    for (const [name, measure] of chosen(FOOTPRINT_PARTS))
      rows.push(...(await attempt(name, () => measure(subjects))));
  } finally {
    desk.leave();
  }
  return rows;
}

async function timings(): Promise<Row[]> {
  const readings: Reading[] = [];
  for (const [name, measure] of chosen(TIMING_PARTS)) readings.push(...(await attempt(name, measure)));
  return rowsOf(readings);
}

await runScript(async () => {
  if (process.platform !== 'linux') throw new SetupProblem('The benchmark needs Linux: it reads /proc.');
  if (asked.some((name) => !PARTS.includes(name))) {
    throw new SetupProblem(`Usage: npm run bench -- [--lang=<tag>] [${PARTS.join('] [')}]`);
  }
  prepareElectron();
  requirePackages(missingPrograms({ xdotool: 'xdotool' }));
  await bundle();
  const version = readFileSync(path.join(runtimeFolder(), 'version'), 'utf8').trim();
  console.log(
    `Electron ${version}, ${cpus().length} cores of ${cpus()[0]?.model}, Xvfb with software rendering`,
  );

  const folder = mkdtempSync(path.join(tmpdir(), 'donut-bench-'));
  try {
    const measure = async () => [...(await footprint(folder)), ...(await timings())];
    const rows = await withVirtualDesktop(measure, ['-fbdir', folder]);
    printTable(
      HEADING,
      rows.map(({ cells }) => cells),
    );
    const missed = rows.flatMap(({ readings }) => readings).filter((one) => !meetsTarget(one));
    if (failedParts.length > 0) throw new SetupProblem(`\nNot measured: ${failedParts.join(', ')}`);
    console.log(missed.length === 0 ? '\nEvery target is met.' : `\nTargets missed: ${missed.length}`);
    return missed.length === 0 ? 0 : 1;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
