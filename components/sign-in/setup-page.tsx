"use client";

import { useSearchParams } from "next/navigation";
import { type ReactNode, useState } from "react";
import { api } from "@/components/api";
import { NewKeySecret } from "@/components/keys/new-key-secret";
import { ProfileFields } from "@/components/settings/profile-fields";
import { Button, ButtonLink, Field, Form, Input, QueryState, useZodForm } from "@/components/ui";
import { type SetupRequest, setupRequestSchema } from "@/lib/accounts/schemas";
import { EntryCard } from "./entry-card";
import { useSignInOptions } from "./sign-in-options";
import { HOME, startSession } from "./start-session";

function SetupForm({ onDone }: { onDone: (apiKey: string) => void }): ReactNode {
  const token = useSearchParams().get("token") ?? "";
  const form = useZodForm(setupRequestSchema, {
    token,
    firm_name: "",
    name: "",
    email: "",
    password: "",
    jurisdictions: ["US"],
    business_lines: [],
  });
  const { errors, isSubmitting } = form.formState;

  async function submit(request: SetupRequest): Promise<void> {
    const { api_key } = await api.post<{ api_key: string }>("/api/setup", request);
    await startSession({ email: request.email, password: request.password });
    onDone(api_key);
  }

  return (
    <Form form={form} onSubmit={submit} className="gap-5">
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Firm name" error={errors.firm_name}>
          <Input autoComplete="organization" autoFocus {...form.register("firm_name")} />
        </Field>
        <Field label="Your name" error={errors.name}>
          <Input autoComplete="name" {...form.register("name")} />
        </Field>
        <Field label="Email" error={errors.email}>
          <Input type="email" autoComplete="username" {...form.register("email")} />
        </Field>
        <Field label="Password" hint="At least 12 characters." error={errors.password}>
          <Input type="password" autoComplete="new-password" {...form.register("password")} />
        </Field>
      </div>
      <p className="border-t pt-5 text-muted">
        These decide which regulations are checked. You can change them later in Settings.
      </p>
      <ProfileFields control={form.control} />
      <Button type="submit" variant="primary" loading={isSubmitting}>
        Create the firm
      </Button>
    </Form>
  );
}

export function SetupPage(): ReactNode {
  const options = useSignInOptions();
  const [apiKey, setApiKey] = useState<string>();
  if (apiKey) {
    return (
      <EntryCard
        wide
        title="Clearline is ready"
        description="This first API key has full access. Give an AI agent a read-only one, from the API keys page."
      >
        <NewKeySecret secret={apiKey} />
        <ButtonLink variant="primary" href={HOME}>
          Open the validator
        </ButtonLink>
      </EntryCard>
    );
  }
  if (options.data?.needs_setup === false) {
    return (
      <EntryCard title="Clearline is already set up" description="The set-up link works only once.">
        <ButtonLink variant="primary" href="/sign-in">
          Sign in
        </ButtonLink>
      </EntryCard>
    );
  }
  return (
    <EntryCard wide title="Set up Clearline" description="Create your firm and its first admin.">
      <QueryState query={options}>{() => <SetupForm onDone={setApiKey} />}</QueryState>
    </EntryCard>
  );
}
