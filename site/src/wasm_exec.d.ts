// What the build's copies of wasm_exec.js and idiomorph.js define.
export {};

declare global {
  class Go {
    env: Record<string, string>;
    importObject: WebAssembly.Imports;
    run(instance: WebAssembly.Instance): Promise<void>;
  }
  const Idiomorph: { morph(element: Element, model: Element): void };
}
