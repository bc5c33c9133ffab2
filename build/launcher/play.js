#!/usr/bin/env node
import { openGame } from './game.js';
import { runScript } from './problem.js';

await runScript(() => openGame(process.argv.slice(2)));
