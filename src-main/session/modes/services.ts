import type { Host } from '../host';
import type { Tasks } from '../tasks';
import type { Workspace } from '../workspace/workspace';

/** What a mode's commands can reach. */
export interface Services {
  readonly workspace: Workspace;
  readonly tasks: Tasks;
  readonly host: Host;
}
