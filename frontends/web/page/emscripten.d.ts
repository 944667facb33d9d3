// The code with which Emscripten starts the engine, and the functions of engine/exports.cpp.
declare module "engine.mjs" {
  export interface EngineModule {
    HEAPU8: Uint8Array<ArrayBuffer>;
    _engine_new(): number;
    _engine_request(engine: number, size: number): number;
    _engine_answer(engine: number): number;
    _engine_answer_size(engine: number): number;
  }

  export default function start(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<EngineModule>;
}
