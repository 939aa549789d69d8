/** The key of a context's line to its Hadoop file systems, if it has one. It is for the command line, and no part of the API. */
export const CALL_HADOOP: unique symbol = Symbol.for("rdd-ts.callHadoop");

export type CallHadoop = (method: string, args: readonly unknown[]) => Promise<unknown>;
