"use client";

import { Ban, KeyRound, Lock, Pencil, Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, useApiMutation, useApiQuery } from "@/components/api";
import {
  Badge,
  Button,
  Card,
  categoryLabels,
  type Column,
  ConfirmDialog,
  EmptyState,
  keyScopeLabels,
  Menu,
  MenuItem,
  PageHeader,
  QueryState,
  Table,
  Time,
} from "@/components/ui";
import type { Key } from "@/lib/accounts/schemas";
import { KeyDialog } from "./key-dialog";

function KeyStatus({ apiKey: { revoked_at, expires_at } }: { apiKey: Key }): ReactNode {
  if (revoked_at) return <Badge>Revoked</Badge>;
  if (expires_at && new Date(expires_at) < new Date()) return <Badge tone="warning">Expired</Badge>;
  return <Badge tone="success">Active</Badge>;
}

export function KeysPage(): ReactNode {
  const keys = useApiQuery<{ keys: Key[] }>("/api/keys");
  const [editing, setEditing] = useState<Key | "new">();
  const [revoking, setRevoking] = useState<Key>();
  const revoke = useApiMutation((key: Key) => api.delete(`/api/keys/${key.api_key_id}`), {
    success: "Key revoked",
    quiet: true,
  });

  const columns: Column<Key>[] = [
    {
      header: "Name",
      cell: (key) => (
        <>
          <p className="font-medium wrap-anywhere">{key.name}</p>
          <code className="text-xs text-muted">{key.prefix}…</code>
        </>
      ),
    },
    { header: "Status", cell: (key) => <KeyStatus apiKey={key} /> },
    {
      header: "Access",
      from: "sm",
      cell: (key) => (
        <span className="flex flex-wrap items-center gap-2">
          {keyScopeLabels[key.scope]}
          {key.locked_to_profile && <Badge icon={Lock}>Locked to profile</Badge>}
          {key.locked_to_profile && key.locked_category && <Badge>{categoryLabels[key.locked_category]}</Badge>}
        </span>
      ),
    },
    {
      header: "Last used",
      from: "md",
      className: "text-muted",
      cell: (key) => (key.last_used_at ? <Time value={key.last_used_at} /> : "Never"),
    },
    {
      header: "Expires",
      from: "md",
      className: "text-muted",
      cell: (key) => (key.expires_at ? <Time value={key.expires_at} format="date" /> : "Never"),
    },
    {
      header: "Created",
      from: "lg",
      className: "text-muted",
      cell: (key) => <Time value={key.created_at} format="date" />,
    },
    {
      header: "",
      cell: (key) =>
        !key.revoked_at && (
          <Menu label={`Actions for ${key.name}`}>
            <MenuItem icon={Pencil} onSelect={() => setEditing(key)}>
              Edit
            </MenuItem>
            <MenuItem icon={Ban} danger onSelect={() => setRevoking(key)}>
              Revoke
            </MenuItem>
          </Menu>
        ),
    },
  ];

  return (
    <>
      <PageHeader
        title="API keys"
        description="Give each program or agent a key of its own, so that you can see its use and stop it alone."
        actions={
          <Button variant="primary" icon={Plus} onClick={() => setEditing("new")}>
            Create key
          </Button>
        }
      />
      <Card flush>
        <QueryState query={keys}>
          {(data) => (
            <Table
              label="API keys"
              columns={columns}
              rows={data.keys.toSorted((a, b) => Number(Boolean(a.revoked_at)) - Number(Boolean(b.revoked_at)))}
              rowKey={(key) => key.api_key_id}
              empty={
                <EmptyState icon={KeyRound} title="No keys yet">
                  Create one to call Clearline from your own software.
                </EmptyState>
              }
            />
          )}
        </QueryState>
      </Card>
      {editing && (
        <KeyDialog existing={editing === "new" ? undefined : editing} onClose={() => setEditing(undefined)} />
      )}
      {revoking && (
        <ConfirmDialog
          danger
          title={`Revoke ${revoking.name}?`}
          description="Every call with this key fails from now on. This cannot be undone. Its past checks stay in the records."
          confirmLabel="Revoke key"
          onConfirm={() => revoke.mutateAsync(revoking)}
          onClose={() => setRevoking(undefined)}
        />
      )}
    </>
  );
}
