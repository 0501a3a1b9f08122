"use client";

import { useQueryClient } from "@tanstack/react-query";
import { useRef } from "react";
import { api, ApiError } from "./client";

/**
 * PATCHes only the version that the form was opened on. When someone else got there first it throws
 * `describeConflict`'s sentence, and the next save replaces the version that the user was told of.
 */
export function useGuardedEdit<View extends { version: number }>(
  opened: View | undefined,
  describeConflict: (latest: View) => string,
): (path: string, edit: object) => Promise<void> {
  const queryClient = useQueryClient();
  const version = useRef(opened?.version);
  return async (path, edit) => {
    try {
      version.current = (
        await api.patch<View>(path, edit, { headers: { "if-match": `"${version.current}"` } })
      ).version;
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 409) throw error;
      const latest = await api.get<View>(path);
      version.current = latest.version;
      await queryClient.invalidateQueries();
      throw new Error(describeConflict(latest), { cause: error });
    }
  };
}
