import * as z from 'zod';

// A save is read once, which is quicker done than compiling a reader for it. Each schema looks at this as it is made.
z.config({ jitless: true });
