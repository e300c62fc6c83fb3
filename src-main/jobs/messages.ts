// What a thread that runs jobs is sent, and what it sends back.

import type { Draft } from '../base/files';
import type { JobName } from './jobs';

export interface JobRequest {
  readonly name: JobName;
  readonly input: unknown;
  readonly cancelled: Int32Array;
  readonly into?: Draft;
}

export type JobMessage =
  | { readonly type: 'progress'; readonly fraction: number; readonly stage: string }
  | { readonly type: 'partial'; readonly partial: unknown }
  | { readonly type: 'done'; readonly output: unknown; readonly usedHelpers: boolean }
  | { readonly type: 'failed'; readonly name: string; readonly message: string };
