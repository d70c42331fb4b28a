import { closeSync, constants, fstatSync, lstatSync, openSync, readlinkSync, readSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { LintError, messageOf } from "../errors.js";
import { checkIsText, notUtf8 } from "../text/source.js";

/** Each missing folder costs a failed call, so a deeper path that does not exist is taken as it is written. */
const MOST_FOLDERS = 128;

export const MIB = 1024 * 1024;
/** For patches, JUnit files, state files and cited files. */
export const MAX_DATA_BYTES = 64 * MIB;

/** No file system follows a longer one. */
const LONGEST_PATH = 4096;

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EISDIR: "it is a folder",
  ELOOP: "it is a loop of symbolic links",
  ENAMETOOLONG: "its name is too long",
};

export const errorCode = (error: unknown): string => (error as NodeJS.ErrnoException | undefined)?.code ?? "";

export function fileError(error: unknown, name: string): LintError {
  if (error instanceof LintError) return error;
  const code = errorCode(error);
  if (code === "ENOENT" || code === "ENOTDIR") return new LintError("not-found", `${name} does not exist`);
  return new LintError("unreadable", `${name} cannot be read: ${CAUSES[code] ?? (code || messageOf(error))}`);
}

/** A non-blocking pipe that is empty or full for now is worth a short wait. Any other error is thrown on. */
export function waitIfBusy(error: unknown): void {
  if (errorCode(error) !== "EAGAIN") throw error;
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
}

function readAll(descriptor: number, name: string, limit: number): Buffer {
  const tooLarge = (): LintError =>
    new LintError(
      "too-large",
      `${name} is larger than ${limit < MIB ? `${limit / 1024} KiB` : `${limit / MIB} MiB`}, the limit for its kind of file`,
    );
  const { size } = fstatSync(descriptor);
  if (size > limit) throw tooLarge();
  const chunks: Buffer[] = [];
  for (let total = 0; total <= limit;) {
    const chunk = Buffer.allocUnsafe(total < size ? size - total : size > 0 ? 1024 : 65_536);
    let count: number;
    try {
      count = readSync(descriptor, chunk);
    } catch (error) {
      waitIfBusy(error);
      continue;
    }
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(chunk.subarray(0, count));
    total += count;
  }
  throw tooLarge();
}

/** Reads a file, or standard input for `0`. Opening does not block, so a named pipe with no writer is empty and never a hang. */
export function readBytes(file: string | 0, name: string, limit: number): Buffer {
  let descriptor = 0;
  try {
    if (file !== 0) descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
    return readAll(descriptor, name, limit);
  } catch (error) {
    throw fileError(error, name);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

export function readText(file: string | 0, name: string, limit: number): string {
  const bytes = readBytes(file, name, limit);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8(name);
  }
  checkIsText({ path: name, text });
  return text;
}

export const forwardSlashes = (path: string): string => path.replaceAll(sep, "/");

export const relativePath = (from: string, to: string): string => forwardSlashes(relative(from, to));

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Where a path ends up through its symbolic links, even if its end does not exist. Nothing is opened. */
export function destination(path: string, hops = 0): string {
  try {
    return realpathSync.native(path);
  } catch {
    if (dirname(path) === path || path.length > LONGEST_PATH || path.split(sep).length > MOST_FOLDERS)
      return resolve(path);
    const folder = destination(dirname(path), hops);
    const here = join(folder, basename(path));
    return hops < 8 && kindOf(here) === "link" ? destination(resolve(folder, readlinkSync(here)), hops + 1) : here;
  }
}

/** What stands at a path, without following a last link. Undefined for whatever cannot be reached. */
export function kindOf(path: string): "file" | "folder" | "link" | "other" | undefined {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return (
      stats && (stats.isFile() ? "file" : stats.isDirectory() ? "folder" : stats.isSymbolicLink() ? "link" : "other")
    );
  } catch {
    return undefined;
  }
}

/** The folder and each above it. */
export const upwards = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upwards(dirname(folder))];

export const workTreeRoot = (from: string): string | undefined =>
  upwards(resolve(from)).find((folder) => kindOf(join(folder, ".git")));

export const expandHome = (path: string): string => path.replace(/^~(?=[/\\])/, homedir);
