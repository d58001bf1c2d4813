// A workflow that sets an attribute which the namespace lacks would hang, so the worker does not start without them.
import type { NativeConnection } from '@temporalio/worker';
import { searchAttributes } from './contract.ts';

const keywordType = 2;
const invalidArgument = 3;

/** Found by a query, which any client of the namespace may make. */
async function missingFrom({ workflowService }: NativeConnection, namespace: string): Promise<string[]> {
  const missing: string[] = [];
  for (const name of searchAttributes) {
    await workflowService.countWorkflowExecutions({ namespace, query: `${name} = "none"` }).catch((error) => {
      if (error.code !== invalidArgument) throw error;
      missing.push(name);
    });
  }
  return missing;
}

/** Temporal Cloud has no operator service, and other servers may keep it for administrators. */
export async function provideSearchAttributes(connection: NativeConnection, namespace: string): Promise<void> {
  const missing = await missingFrom(connection, namespace);
  if (missing.length === 0) return;
  const types = Object.fromEntries(missing.map((name) => [name, keywordType]));
  await connection.operatorService.addSearchAttributes({ namespace, searchAttributes: types }).catch((error: Error) => {
    throw new Error(
      `the Temporal namespace ${namespace} lacks the search attributes ${missing.join(', ')}, and they could not be added (${error.message}). Add each with the type Keyword: on Temporal Cloud, in the namespace's settings`,
    );
  });
}
