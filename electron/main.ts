import { cacheCompiledCode } from './code-cache';

// Only code that is loaded after this call is cached, so the entry holds nothing else.
cacheCompiledCode();
void import('./start');
