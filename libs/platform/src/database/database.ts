import { mendJson } from '@qa-agent/proto';
import { Unavailable } from '@qa-agent/proto/rpc';
import pg from 'pg';
import { log } from '../telemetry/index.ts';

// Only this file has these keys, so a service can hand a database to a store, and send no SQL of its own.
const sender = Symbol('sender');
const connections = Symbol('connections');

/** The database, or one transaction in it. */
export interface Queries {
  readonly [sender]: pg.Pool | pg.PoolClient;
}

export interface Database extends Queries {
  readonly [connections]: pg.Pool;
  /** Rejects unless PostgreSQL answers. */
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

// SQLSTATE classes: connection, rolled back, out of resources, and shutting down or starting up.
const passingFault = /^(08|40|53|57)/;

function explain(error: unknown): never {
  const isRefusal = error instanceof pg.DatabaseError && !passingFault.test(error.code ?? '');
  throw isRefusal ? error : new Unavailable('PostgreSQL cannot be reached', error);
}

// A page can show a NUL, which a text column cannot hold.
const storable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);

export async function query<Row extends object>(queries: Queries, sql: string, ...values: unknown[]): Promise<Row[]> {
  return (await queries[sender].query(sql, values.map(storable)).catch(explain)).rows;
}

/** A transaction, during which no other process runs one under the same name. */
export async function exclusively<Result>(
  database: Database,
  name: string,
  work: (queries: Queries) => Promise<Result>,
): Promise<Result> {
  const client = await database[connections].connect().catch(explain);
  const queries = { [sender]: client };
  try {
    // Set for the transaction: PgBouncer refuses it at start-up, and would pass a session's setting on to others.
    await query(queries, "begin; set local idle_in_transaction_session_timeout = '60s'");
    await query(queries, 'select pg_advisory_xact_lock(hashtextextended($1, 0))', name);
    const result = await work(queries);
    await query(queries, 'commit');
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, whatever state it is in.
    client.release(true);
    throw error;
  }
}

export function connectDatabase(connectionString: string): Database {
  const types = new pg.TypeOverrides();
  // Earlier releases stored halves of emojis.
  types.setTypeParser(pg.types.builtins.JSON, (json: string) => JSON.parse(mendJson(json)));
  const pool = new pg.Pool({
    types,
    connectionString,
    max: 8,
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    keepAlive: true,
  });
  pool.on('error', (error) => log.warn({ error }, 'a connection to PostgreSQL ended'));
  // The query that is using a connection reports its error. Unheard, the event would end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  const queries = { [sender]: pool };
  return { ...queries, [connections]: pool, ping: () => query(queries, 'select 1'), close: () => pool.end() };
}
