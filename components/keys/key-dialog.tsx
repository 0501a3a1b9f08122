"use client";

import { type ReactNode, useState } from "react";
import { Controller } from "react-hook-form";
import { api, useApiMutation } from "@/components/api";
import {
  Button,
  categoryLabels,
  Checkbox,
  Dialog,
  DialogActions,
  Field,
  Form,
  Input,
  keyScopeLabels,
  RadioCards,
  Select,
  Time,
  useZodForm,
} from "@/components/ui";
import { type CreatedKey, type Key, type NewKey, newKeySchema } from "@/lib/accounts/schemas";
import { NewKeySecret } from "./new-key-secret";

const scopeHints = {
  full: "Validates, changes rules and policies, and reads all of the firm's records.",
  read_only: "Validates, and reads the rules and its own results. Right for an AI agent.",
};

function expiryOptions(): Record<string, string> {
  const inDays = (days: number): string => new Date(Date.now() + days * 86_400_000).toISOString();
  return {
    "": "Never",
    [inDays(7)]: "In 7 days",
    [inDays(30)]: "In 30 days",
    [inDays(90)]: "In 90 days",
    [inDays(365)]: "In a year",
  };
}

const KEEP_EXPIRY = "keep";

export function KeyDialog({ existing, onClose }: { existing?: Key; onClose: () => void }): ReactNode {
  const [expiries] = useState(expiryOptions);
  const form = useZodForm(newKeySchema, {
    name: existing?.name ?? "",
    scope: existing?.scope ?? "read_only",
    locked_to_profile: existing?.locked_to_profile ?? true,
    locked_category: existing?.locked_category ?? null,
  });
  const create = useApiMutation((key: NewKey) => api.post<CreatedKey>("/api/keys", key), { quiet: true });
  const edit = useApiMutation(
    ({ scope, ...changes }: NewKey) => api.patch(`/api/keys/${existing!.api_key_id}`, changes),
    {
      quiet: true,
      success: "Key saved",
      onSuccess: onClose,
    },
  );

  if (create.data) {
    return (
      <Dialog title={`${create.data.name} is ready`} onClose={onClose}>
        <NewKeySecret secret={create.data.api_key} />
        <DialogActions cancelLabel="Done" />
      </Dialog>
    );
  }
  return (
    <Dialog title={existing ? "Edit key" : "Create a key"} onClose={onClose}>
      <Form form={form} onSubmit={existing ? edit.mutateAsync : create.mutateAsync}>
        <Field label="Name" error={form.formState.errors.name}>
          <Input placeholder="Support chatbot" autoComplete="off" {...form.register("name")} />
        </Field>
        {!existing && (
          <Field label="Access" group>
            <RadioCards
              options={keyScopeLabels}
              hints={scopeHints}
              value={form.watch("scope")}
              onChange={(scope) => {
                form.setValue("scope", scope!);
                form.setValue("locked_to_profile", scope === "read_only");
              }}
            />
          </Field>
        )}
        <Controller
          control={form.control}
          name="locked_to_profile"
          render={({ field }) => (
            <Checkbox
              label="Lock to the firm's profile"
              hint="Its requests may add rules, but cannot switch any of the firm's off."
              checked={field.value}
              onCheckedChange={field.onChange}
            />
          )}
        />
        {form.watch("locked_to_profile") && (
          <Field label="Always check as" hint="A request that names another category gets the rules of both.">
            <Select
              options={{ "": "Whatever each request names", ...categoryLabels }}
              {...form.register("locked_category", { setValueAs: (value) => value || null })}
            />
          </Field>
        )}
        <Field
          label="Expires"
          error={form.formState.errors.expires_at}
          hint={
            existing?.expires_at && (
              <>
                Set to <Time value={existing.expires_at} format="full" />.
              </>
            )
          }
        >
          <Select
            options={expiries}
            onChange={({ target }) =>
              form.setValue("expires_at", target.value === KEEP_EXPIRY ? undefined : target.value || null)
            }
          >
            {existing?.expires_at && <option value={KEEP_EXPIRY}>No change</option>}
          </Select>
        </Field>
        <DialogActions>
          <Button type="submit" variant="primary" loading={form.formState.isSubmitting}>
            {existing ? "Save" : "Create key"}
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
