// The globals of miniquad's gl.js that the page uses.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
}

declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
