export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Problem extends Place {
  cause: string;
}

function format({ file, line, column, cause }: Problem): string {
  return `${file}:${line}:${column}: ${cause}`;
}

/** Everything that is wrong with the files, so that one round of edits can fix it all. */
export class FileProblems extends Error {
  override readonly name = 'FileProblems';
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(format).join('\n'));
    this.problems = problems;
  }
}

/** The place for a problem with a whole file, a path or a flag. */
export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

export class ProblemList {
  // Keyed by text, because a skill or a flag is met once for each test.
  private readonly found = new Map<string, Problem>();
  private readonly settled = new Set<string>();

  /** Returns nothing, so that a reader can report and give up in one statement. */
  add({ file, line, column }: Place, cause: string): undefined {
    if (this.settled.has(`${file}:${line}:${column}`)) return;
    const problem = { file, line, column, cause: cause.replace(/\s*\n\s*/g, ' ') };
    this.found.set(format(problem), problem);
  }

  /** For a value that could not be read as meant: whatever else is said about it would be an echo. */
  addFinal(place: Place, cause: string): undefined {
    this.add(place, cause);
    this.settled.add(`${place.file}:${place.line}:${place.column}`);
  }

  toError(): FileProblems {
    return new FileProblems(
      [...this.found.values()].sort(
        (a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line || a.column - b.column,
      ),
    );
  }

  throwIfAny(): void {
    if (this.found.size > 0) throw this.toError();
  }
}
