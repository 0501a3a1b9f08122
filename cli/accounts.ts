import { type Command, InvalidArgumentError, Option } from "commander";
import { roles } from "@/lib/accounts/permissions";
import { documentCategories } from "@/lib/engine/vocabulary";
import type * as actions from "./account-actions";

function parseRateLimit(text: string): number {
  if (!/^\d{1,7}$/.test(text)) throw new InvalidArgumentError("Give a whole number of requests a second.");
  return Number(text);
}

function define(parent: Command, name: string, description: string, action: keyof typeof actions): Command {
  return parent
    .command(name)
    .description(description)
    .option("--json", "print JSON")
    .action(async (options) => {
      const [{ withDatabase }, all] = await Promise.all([import("./with-database"), import("./account-actions")]);
      const result = await withDatabase<object>(() => all[action](options));
      const describe = (row: object): string =>
        Object.entries(row)
          .map(([field, value]) => `${field}: ${value}`)
          .join("\n");
      console.log(options.json ? JSON.stringify(result) : [result].flat().map(describe).join("\n\n"));
    });
}

export function registerAccounts(program: Command): void {
  const rateLimit = ["--rate-limit <n>", "requests a second; 0 lifts the limit", parseRateLimit] as const;
  const customer = ["--customer <id>", "the firm's customer id, where there is more than one firm"] as const;

  const customers = program.command("customers").description("Add, list and change firms");
  define(customers, "create", "Add a firm, with its first API key", "customersCreate")
    .requiredOption("--name <name>", "the firm's name")
    .option(...rateLimit);
  define(customers, "list", "List the firms", "customersList");
  define(customers, "update", "Rename a firm, set its rate limit or suspend it", "customersUpdate")
    .option(...customer)
    .option("--name <name>", "the firm's name")
    .option(...rateLimit)
    .option("--active", "let its keys and users back in")
    .option("--no-active", "refuse its keys and users");

  define(program.command("keys").description("Add API keys"), "create", "Add an API key", "keysCreate")
    .option(...customer)
    .option("--name <name>", "what the key is for", "Command-line key")
    .option("--read-only", "the key may only validate and read")
    .addOption(
      new Option("--category <category>", "the rules that a read-only key always runs")
        .choices(documentCategories)
        .implies({ readOnly: true }),
    );

  const users = program.command("users").description("Let people into the console");
  define(users, "invite", "Print a one-time link that adds a user", "usersInvite")
    .option(...customer)
    .requiredOption("--email <address>", "the address that they sign in with")
    .option("--name <name>", "their name in the records (default: the address)")
    .addOption(new Option("--role <role>", "what they may do").choices(roles).default("admin"));
  define(
    users,
    "reset-password",
    "Print a one-time link that sets a new password",
    "usersResetPassword",
  ).requiredOption("--email <address>", "the address that they sign in with");
}
