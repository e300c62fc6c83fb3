import { spawnSync } from 'node:child_process';

const installed = (program: string) => !spawnSync(program, ['--version'], { stdio: 'ignore' }).error;

/** Debian prefixes the names of nauty's programs. */
export const GENTOURNG = ['gentourng', 'nauty-gentourng'].find(installed);
export const PARALLEL = ['parallel'].find(installed);
