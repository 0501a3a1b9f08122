"use client";

import type { ReactNode } from "react";
import { api, useApiMutation, useGuardedEdit } from "@/components/api";
import {
  Button,
  confirmDiscard,
  Dialog,
  DialogActions,
  Field,
  Form,
  Input,
  plural,
  Textarea,
  useUnsavedGuard,
  useZodForm,
} from "@/components/ui";
import { type NewPassage, newPassageSchema, type PassageView } from "@/lib/passages/schemas";
import { DisclosureRulePicker } from "./disclosure-rules";
import { passagePath, PASSAGES_PATH } from "./paths";

export function PassageDialog({ passage, onClose }: { passage?: PassageView; onClose: () => void }): ReactNode {
  const { title = "", text = "", reason = "", satisfies_rule_ids = [] } = passage ?? {};
  const form = useZodForm(newPassageSchema, { title, text, reason, satisfies_rule_ids });
  const { errors, isDirty, isSubmitting } = form.formState;
  const saveEdit = useGuardedEdit(
    passage,
    ({ approver }) =>
      `Not saved: ${approver} changed this passage while you were editing. Save again to replace their version.`,
  );
  const ruleIds = form.watch("satisfies_rule_ids") ?? [];
  useUnsavedGuard(isDirty);

  const savePassage = (fields: NewPassage): Promise<void> =>
    passage ? saveEdit(passagePath(passage.passage_id), fields) : api.post(PASSAGES_PATH, fields);
  const save = useApiMutation(savePassage, {
    quiet: true,
    success: "Passage saved. It applies from the next check.",
    onSuccess: onClose,
  });

  return (
    <Dialog
      wide
      title={passage ? "Edit passage" : "New passage"}
      description="It is approved in your name."
      onClose={() => (!isDirty || confirmDiscard()) && onClose()}
    >
      <Form form={form} onSubmit={save.mutateAsync}>
        <Field label="Name" error={errors.title}>
          <Input autoComplete="off" {...form.register("title")} />
        </Field>
        <Field
          label="Approved wording"
          error={errors.text}
          hint="Use whole sentences: nothing inside these exact words is flagged, wherever they appear."
        >
          <Textarea {...form.register("text")} />
        </Field>
        <Field label="Reason" error={errors.reason} hint="Shown beside each finding that it sets aside.">
          <Input autoComplete="off" {...form.register("reason")} />
        </Field>
        <Field
          group
          label={`As a disclosure, it satisfies ${ruleIds.length > 0 ? plural(ruleIds.length, "rule") : "no rule"}`}
          error={errors.satisfies_rule_ids}
          hint="Optional. A text that carries this wording passes these rules, and their fix inserts it."
        >
          <DisclosureRulePicker
            value={ruleIds}
            onChange={(ids) => form.setValue("satisfies_rule_ids", ids, { shouldDirty: true })}
          />
        </Field>
        <DialogActions>
          <Button type="submit" variant="primary" loading={isSubmitting} disabled={passage && !isDirty}>
            Save
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
