import type { Connection } from '../cdp/connection.ts';

export interface Chromium {
  connection: Connection;
  close(): Promise<void>;
}
