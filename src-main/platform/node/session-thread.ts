// The entry point of the session's thread. However long a command takes here, the window and its menus stay alive.
import { parentPort, workerData, type MessagePort } from 'node:worker_threads';
import { serveSession } from '../../session/serve';
import { disk } from './files';
import { runOnThread } from './runner';
import { storageIn } from './storage';

const port = parentPort as MessagePort;

serveSession(
  { runJob: runOnThread, files: disk, storage: storageIn(workerData as string) },
  { post: (message) => port.postMessage(message), on: (receive) => void port.on('message', receive) },
);
