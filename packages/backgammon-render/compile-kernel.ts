// Compiles AssemblyScript to WebAssembly, for the package's build and for training.
import { writeFileSync } from "node:fs";
import asc from "assemblyscript/asc";

const PAGES_A_MEGABYTE = 16;
/** It warns of vectors in any exported function, though none of ours is called from JavaScript. */
const VECTOR_WARNING = "112";

/** The memory has one size from the start, so that a view of it stays valid. */
export async function compileKernel(entry: string, megabytes: number): Promise<Uint8Array> {
  const pages = String(megabytes * PAGES_A_MEGABYTE);
  let code = new Uint8Array();
  const { error, stderr } = await asc.main(
    [
      ...[entry, "--outFile", "kernel.wasm", "-O3", "--enable", "simd", "--noAssert"],
      ...["--runtime", "stub", "--use", "abort=", "--disableWarning", VECTOR_WARNING],
      ...["--initialMemory", pages, "--maximumMemory", pages],
    ],
    {
      writeFile: (_name, contents) => {
        code = Uint8Array.from(contents as Uint8Array);
      },
    },
  );
  if (error) throw new Error(stderr.toString());
  return code;
}

/** The code goes into a module, so that the engine needs no file and no fetch. */
export async function writeKernel(): Promise<void> {
  const code = await compileKernel("kernel/index.ts", 32);
  const lines = [
    "// Generated from kernel/ by the build. Do not edit.",
    `export const KERNEL_CODE: readonly number[] = [${code.join()}];`,
  ];
  writeFileSync("src/engine/kernel-code.ts", `${lines.join("\n")}\n`);
}
