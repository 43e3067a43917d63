const success = 0;
const badFile = 8;
const unsupported = 52;

type Call = (...args: never[]) => number;

/** Gives the WASI functions that a module imports. It has a clock, random bytes and the console, and no files. */
export function wasiImports(module: WebAssembly.Module, memory: () => DataView<ArrayBuffer>): Record<string, Call> {
  const decoder = new TextDecoder();
  let line = "";
  const none = (count: number, size: number): number => {
    memory().setUint32(count >>> 0, 0, true);
    memory().setUint32(size >>> 0, 0, true);
    return success;
  };
  const calls: Record<string, Call> = {
    args_sizes_get: none,
    environ_sizes_get: none,
    sched_yield: () => success,
    fd_prestat_get: () => badFile,
    fd_fdstat_get: () => badFile,
    clock_time_get(clock: number, _precision: bigint, time: number) {
      const milliseconds = clock === 0 ? Date.now() : performance.now();
      // Go refuses a clock that reads 0.
      memory().setBigUint64(time >>> 0, BigInt(Math.round(milliseconds * 1e6)) + 1n, true);
      return success;
    },
    random_get(address: number, size: number) {
      crypto.getRandomValues(new Uint8Array(memory().buffer, address >>> 0, size));
      return success;
    },
    // A page cannot sleep. Go asks again until its timer is due.
    poll_oneoff(_subscriptions: number, _events: number, _count: number, happened: number) {
      memory().setUint32(happened >>> 0, 0, true);
      return success;
    },
    fd_write(_file: number, parts: number, count: number, written: number) {
      const view = memory();
      let total = 0;
      for (let at = parts >>> 0; count > 0; count--, at += 8) {
        const size = view.getUint32(at + 4, true);
        line += decoder.decode(new Uint8Array(view.buffer, view.getUint32(at, true), size));
        total += size;
      }
      if (line.endsWith("\n")) {
        console.error(line.trimEnd());
        line = "";
      }
      view.setUint32(written >>> 0, total, true);
      return success;
    },
    proc_exit(code: number) {
      throw new Error(`it exited with code ${code}`);
    },
  };
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    if (from === "wasi_snapshot_preview1") calls[name] ??= () => unsupported;
  }
  return calls;
}
