// The process that the courier starts.
import { ERRANDS, type Order, type Reply } from './errands';

const reply = (message: Reply | 'ready') => process.parentPort.postMessage(message);

process.parentPort.on('message', ({ data: { id, name, given } }: { data: Order }) => {
  const [file = '', text = ''] = given;
  ERRANDS[name](file, text).then(
    (result) => reply({ id, result }),
    (error: NodeJS.ErrnoException) => reply({ id, code: error.code ?? error.message }),
  );
});
reply('ready');
