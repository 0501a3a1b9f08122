import { AppError } from "./errors";
import { OperatorError } from "./operator-error";

/** Settles on a signal to stop, or when the process that supervises this one lets go of it or dies. */
export function stopRequested(): Promise<void> {
  return new Promise((resolve) => {
    for (const event of ["SIGINT", "SIGTERM", "disconnect"]) process.on(event, () => resolve());
    if (process.send && !process.connected) resolve();
  });
}

/** Settles once the supervisor says that the database is ready for this process. */
export function clearedToServe(): Promise<void> {
  return new Promise((resolve) => process.once("message", () => resolve()));
}

/** Tells the supervisor, if there is one, that this process serves, and answers its probes from now on. */
export function reportReady(): void {
  const reply = (): unknown => process.connected && process.send?.("ready", () => {});
  process.on("message", reply);
  reply();
}

export function exitWithError(error: unknown, status = 1): never {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  // The system's own line, such as "EACCES: permission denied, mkdir '/data'", says all that there is to say.
  const explained = error instanceof OperatorError || error instanceof AppError || (code && syscall);
  if (!explained) console.error(error);
  else if (message) console.error(message);
  process.exit(status);
}
