// For its UI's call stack, Temporal takes a stack trace of every promise, which is a third of a workflow's time.
Error.stackTraceLimit = 0;
