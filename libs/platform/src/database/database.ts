import { Unavailable } from '@qa-agent/proto/rpc';
import pg from 'pg';
import { log } from '../telemetry/index.ts';

type Query = <Row extends object>(sql: string, ...values: unknown[]) => Promise<Row[]>;

export interface Queries {
  query: Query;
}

export interface Database extends Queries {
  /** A transaction, during which no other process runs one under the same name. */
  exclusively<Result>(name: string, work: (queries: Queries) => Promise<Result>): Promise<Result>;
  /** Rejects unless PostgreSQL answers. */
  ping(): Promise<unknown>;
  close(): Promise<void>;
}

export function query<Row extends object>(queries: Queries, sql: string, ...values: unknown[]): Promise<Row[]> {
  return queries.query(sql, ...values);
}

export function exclusively<Result>(
  database: Database,
  name: string,
  work: (queries: Queries) => Promise<Result>,
): Promise<Result> {
  return database.exclusively(name, work);
}

// SQLSTATE classes: connection, rolled back, out of resources, and shutting down or starting up.
const passingFault = /^(08|40|53|57)/;

function explain(error: unknown): never {
  const isRefusal = error instanceof pg.DatabaseError && !passingFault.test(error.code ?? '');
  throw isRefusal ? error : new Unavailable('PostgreSQL cannot be reached', error);
}

// A page can show a NUL, which a text column cannot hold.
const storable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);

function queriesOn(client: pg.Pool | pg.PoolClient): Queries {
  return { query: async (sql, ...values) => (await client.query(sql, values.map(storable)).catch(explain)).rows };
}

export function connectDatabase(connectionString: string): Database {
  const pool = new pg.Pool({
    connectionString,
    max: 8,
    connectionTimeoutMillis: 10_000,
    query_timeout: 60_000,
    idle_in_transaction_session_timeout: 60_000,
    keepAlive: true,
  });
  pool.on('error', (error) => log.warn({ error }, 'a connection to PostgreSQL ended'));
  // The query that is using a connection reports its error. Unheard, the event would end the process.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return {
    ...queriesOn(pool),
    async exclusively<Result>(name: string, work: (queries: Queries) => Promise<Result>): Promise<Result> {
      const client = await pool.connect().catch(explain);
      const queries = queriesOn(client);
      try {
        await queries.query('begin');
        await queries.query('select pg_advisory_xact_lock(hashtextextended($1, 0))', name);
        const result = await work(queries);
        await queries.query('commit');
        client.release();
        return result;
      } catch (error) {
        // Closing the connection rolls back, whatever state it is in.
        client.release(true);
        throw error;
      }
    },
    ping: () => queriesOn(pool).query('select 1'),
    close: () => pool.end(),
  };
}
