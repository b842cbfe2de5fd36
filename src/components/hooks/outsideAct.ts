'use client';
import React from 'react';

declare const process: { env: { NODE_ENV?: string } };

/** Where React 19 and React 18 keep the work of the `act` that is running. It is null if none is. */
interface Internals {
  __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE?: { actQueue?: unknown };
  __SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?: {
    ReactCurrentActQueue?: { current: unknown };
  };
}

/** React has no public way to ask. If a later version moves this, the warnings merely come back. */
function isOutsideAct(): boolean {
  const {
    __CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE: of19,
    __SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED: of18,
  } = React as Internals;
  return (of19 ? of19.actQueue : of18?.ReactCurrentActQueue?.current) === null;
}

/**
 * A job that may render with no `act` around it. In a site's tests React warns of each such update,
 * but a game goes on by itself, and no test could wrap its clock. In production it is the same job.
 */
export function allowOutsideAct(job: () => void): () => void {
  if (process.env.NODE_ENV === 'production') return job;
  return () => {
    const test = globalThis as { IS_REACT_ACT_ENVIRONMENT?: boolean };
    if (!test.IS_REACT_ACT_ENVIRONMENT || !isOutsideAct()) return job();
    test.IS_REACT_ACT_ENVIRONMENT = false;
    try {
      job();
    } finally {
      test.IS_REACT_ACT_ENVIRONMENT = true;
    }
  };
}
