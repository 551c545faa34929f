import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';

interface DatabaseError {
  code?: unknown;
  message?: unknown;
}

export function isUniqueViolation(error: unknown): boolean {
  return (error as DatabaseError | null)?.code === '23505';
}

/** The database could not be reached or is going down: the request may work if it is sent again. */
export function isUnavailable(error: unknown): boolean {
  const { code, message } = (error ?? {}) as DatabaseError;
  return (
    /^(ECONN\w+|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN|08...|53300|57P0[123])$/.test(String(code)) ||
    /^(Connection terminated|timeout exceeded when trying to connect)/.test(String(message)) ||
    // What pg and TypeORM make of a connection that was lost between two statements.
    String(message).startsWith('Client has encountered a connection error') ||
    error instanceof QueryRunnerAlreadyReleasedError ||
    error instanceof QueryRunnerProviderAlreadyReleasedError
  );
}
