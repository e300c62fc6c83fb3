// What a thread that runs jobs is sent, and what it sends back.

import type { JobRequest } from '../../jobs/jobs';

export interface ThreadRequest extends JobRequest {
  readonly cancelled: Int32Array;
}

export type JobMessage =
  | { readonly type: 'progress'; readonly fraction: number; readonly stage: string }
  | { readonly type: 'partial'; readonly partial: unknown }
  | { readonly type: 'done'; readonly output: unknown; readonly usedHelpers: boolean }
  | { readonly type: 'failed'; readonly name: string; readonly message: string; readonly fields: object };
