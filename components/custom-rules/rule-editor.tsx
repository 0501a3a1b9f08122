"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Controller } from "react-hook-form";
import { api, useApiMutation, useCan, useGuardedEdit } from "@/components/api";
import { BacktestButton } from "@/components/backtests/backtest-button";
import {
  Alert,
  Button,
  ButtonLink,
  Card,
  categoryLabels,
  CheckboxGroup,
  Field,
  Form,
  Input,
  RadioCards,
  Select,
  severityLabels,
  Textarea,
  useUnsavedGuard,
  useZodForm,
} from "@/components/ui";
import type { CustomRuleView, RuleDefinition } from "@/lib/rules/schemas";
import { LiveTest } from "./live-test";
import { LogicFields, type RuleFormProps } from "./logic-fields";
import { RULES_PATH, rulePath } from "./paths";
import { emptyRule, ruleFormSchema, type RuleKind, ruleKinds, toFormValues } from "./rule-form-values";
import { RuleHistory } from "./rule-history";

const kindHints: Record<RuleKind, string> = {
  meaning: "Say what is not allowed. Paraphrases are caught too.",
  words: "Banned terms, or restricted securities.",
  disclosure: "Wording that must go with a topic.",
  pattern: "For those who write regular expressions.",
  near_pattern: "A required disclosure, as regular expressions.",
};

function ResponseFields({ form }: RuleFormProps): ReactNode {
  const { errors } = form.formState;
  const inserts = ["disclosure", "near_pattern"].includes(form.watch("kind"));
  const fixes = {
    warning: "None: warn only",
    text: inserts ? "Add a disclosure" : "Replace the words",
    remove: "Remove the words",
  };
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field label="Severity">
          <Select options={severityLabels} {...form.register("severity")} />
        </Field>
        <Field label="Suggested fix">
          <Select options={fixes} {...form.register("fix")} />
        </Field>
      </div>
      {form.watch("fix") === "text" && (
        <Field label={inserts ? "Wording to add" : "Replace with"} error={errors.suggested_text}>
          <Textarea rows={2} {...form.register("suggested_text")} />
        </Field>
      )}
      <Field label="Advice to the author" error={errors.fix_note} hint="Optional. Shown with each finding.">
        <Input {...form.register("fix_note")} />
      </Field>
      <Field label="Runs on" error={errors.categories} group>
        <Controller
          control={form.control}
          name="categories"
          render={({ field }) => (
            <CheckboxGroup options={categoryLabels} value={field.value} onChange={field.onChange} />
          )}
        />
      </Field>
    </>
  );
}

export function RuleEditor({ rule }: { rule?: CustomRuleView }): ReactNode {
  const router = useRouter();
  const canEdit = useCan("policies:write");
  const form = useZodForm(ruleFormSchema, rule ? toFormValues(rule) : emptyRule);
  const saveEdit = useGuardedEdit(
    rule,
    () =>
      "Not saved: someone else changed this rule while you were editing. See its history, then save again to replace their version.",
  );
  const values = form.watch();
  const { errors, isDirty, isSubmitting } = form.formState;
  const drafts = ruleFormSchema.safeParse({ ...values, name: values.name || "Draft" }).data;

  async function saveRules(rules: RuleDefinition[]): Promise<void> {
    const [{ type, ...edit }, ...overflow] = rules;
    if (rule) await saveEdit(rulePath(rule.rule_id), edit);
    for (const added of rule ? overflow : rules) await api.post(RULES_PATH, added);
  }

  const save = useApiMutation(saveRules, {
    quiet: true,
    success: "Rule saved. It applies from the next check.",
    onSuccess: () => router.push("/custom-rules"),
  });
  useUnsavedGuard(isDirty && !save.isSuccess);

  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
      <Form form={form} onSubmit={save.mutateAsync} serverFields={["regex_pattern", "anchor"]}>
        <fieldset disabled={!canEdit} className="flex min-w-0 flex-col gap-5">
          <Card title="What to look for">
            <div className="flex flex-col gap-4">
              {!rule && (
                <Field label="Kind of rule" group>
                  <RadioCards
                    className="sm:grid-cols-2"
                    options={ruleKinds}
                    hints={kindHints}
                    value={values.kind}
                    onChange={(kind) => form.setValue("kind", kind!)}
                  />
                </Field>
              )}
              <Field label="Name" error={errors.name}>
                <Input autoComplete="off" {...form.register("name")} />
              </Field>
              <LogicFields form={form} kind={values.kind} />
            </div>
          </Card>
          <Card title="When it is found">
            <div className="flex flex-col gap-4">
              <ResponseFields form={form} />
            </div>
          </Card>
        </fieldset>
        {rule?.trained && isDirty && (
          <Alert tone="warning">Saving retires this rule’s training. Train its policy again afterwards.</Alert>
        )}
        {canEdit && (
          <div className="flex flex-wrap justify-end gap-2">
            <BacktestButton
              className="mr-auto"
              request={rule && !isDirty ? { rule_ids: [rule.rule_id] } : drafts && { rules: drafts }}
            />
            <ButtonLink href="/custom-rules">Cancel</ButtonLink>
            <Button type="submit" variant="primary" loading={isSubmitting} disabled={rule && !isDirty}>
              {rule ? "Save changes" : "Create rule"}
            </Button>
          </div>
        )}
      </Form>
      <div className="flex min-w-0 flex-col gap-5 lg:sticky lg:top-6">
        {canEdit && <LiveTest rules={drafts} />}
        {rule && (
          <RuleHistory
            path={rulePath(rule.rule_id)}
            onRestore={canEdit ? (earlier) => form.reset(earlier, { keepDefaultValues: true }) : undefined}
          />
        )}
      </div>
    </div>
  );
}
