// Runs MicroPython for micropython.py: a JSON request a line on standard input, and a JSON answer to each.
import { readSync, writeSync } from "node:fs";
import { posix } from "node:path";

const { loadMicroPython } = await import(`micropython-${process.argv[2]}/micropython.mjs`);
let python, functions;
let printed = [];

function* filesIn(folder) {
  for (const name of python.FS.readdir(folder).filter((each) => !each.startsWith("."))) {
    const path = posix.join(folder, name);
    if (python.FS.isDir(python.FS.stat(path).mode)) {
      yield [path + "/", ""];
      yield* filesIn(path);
    } else {
      yield [path, Buffer.from(python.FS.readFile(path)).toString("base64")];
    }
  }
}

const requests = {
  async start(files) {
    python = await loadMicroPython({ heapsize: 400 * 1024, stdout: (line) => printed.push(line) });
    functions = {};
    for (const [path, content] of Object.entries(files)) {
      python.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")) || "/");
      if (!path.endsWith("/")) python.FS.writeFile(path, Buffer.from(content, "base64"));
    }
  },
  files: (folder) => Object.fromEntries(filesIn(folder)),
  run(code) {
    printed = [];
    python.runPython(code);
    return printed;
  },
  call: ([name, ...parameters]) => (functions[name] ??= python.globals.get(name))(...parameters),
};

const buffer = Buffer.alloc(1 << 16);
let unread = "";
for (let count; (count = readSync(0, buffer)); ) {
  unread += buffer.toString("latin1", 0, count);
  if (!unread.endsWith("\n")) continue;
  const [name, argument] = JSON.parse(unread);
  unread = "";
  let answer;
  try {
    answer = { result: (await requests[name](argument)) ?? null };
  } catch (error) {
    answer = { error: String(error.message ?? error) };
  }
  writeSync(1, JSON.stringify(answer) + "\n");
}
