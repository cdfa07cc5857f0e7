// The globals of miniquad's gl.js that the page uses.

/** Places are in the canvas element's own pixels. */
interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  perform_slice(): number;
  resize(width: number, height: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(left: number, up: number): void;
  touch(phase: number, id: number, x: number, y: number): void;
  key_down(code: number, modifiers: number, isRepeat: boolean): void;
  key_press(codePoint: number): void;
}

declare var importObject: { env: WebAssembly.ModuleImports };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;
/** Takes the name of a `KeyboardEvent.code`. */
declare function into_sapp_keycode(name: string): number;
