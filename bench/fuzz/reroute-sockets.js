// Preloaded into the fuzzed installation. Whatever address it is given, it connects to a local sink and looks up no name.
import { Socket } from "node:net";

const { searchParams } = new URL(import.meta.url);
const [sink, standIn] = ["sink", "standIn"].map((name) => new URL(searchParams.get(name)));
const { connect } = Socket.prototype;

Socket.prototype.connect = function (...args) {
  const [options] = args.flat();
  // The embedded database's socket is a file.
  if (options.path || String(options).startsWith("/")) return connect.apply(this, args);
  if (typeof options !== "object") throw new Error("This connection cannot be rerouted.");
  if (`${options.host}:${options.port}` !== standIn.host)
    Object.assign(options, { host: sink.hostname, port: sink.port });
  return connect.apply(this, args);
};
