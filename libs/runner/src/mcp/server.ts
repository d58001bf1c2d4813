import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { addPlannerTools } from './planner-tools.ts';
import { addTestTools } from './test-tools.ts';
import { Workspace } from './workspace.ts';

const instructions = `QA Agent tests an app through its UI. A test is a NAME.qa.yaml file:

name: Save a job
url: http://localhost:3000/jobs
steps:
  - do: Save the Backend engineer job            # a goal in plain language
  - expect: The job is listed under Saved jobs   # a check in plain language
  - { tap: Remove, in: Backend engineer }        # exact: open, tap, type + into, select + from, press, see, not-see, see-url
  - see: No saved jobs

\`do\` and \`expect\` are learned once, by a model or by you through learn_test, and then replay with no model. Write a password as \${secret.NAME}, which is read from the server's environment.`;

/** Serves until the client closes standard input. */
export async function serveMcp(folder: string, version: string, interruption: AbortSignal): Promise<void> {
  const workspace = new Workspace(folder, process.env);
  const server = new McpServer({ name: 'qa-agent', version }, { instructions });
  addTestTools(server, workspace);
  addPlannerTools(server, workspace);
  await server.connect(new StdioServerTransport());
  await new Promise((resolve) => {
    process.stdin.once('end', resolve).once('close', resolve);
    process.stdout.once('error', resolve);
    interruption.addEventListener('abort', resolve);
    if (interruption.aborted) resolve(undefined);
  });
  await Promise.all([server.close(), workspace.close()]);
}
