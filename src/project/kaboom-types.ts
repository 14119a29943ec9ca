/** The declarations of the module `kaboom`: those of `engine`, also under Kaboom's names. */
export function kaboomTypes(engine: string): string {
  return `import kaplay from "${engine}";
export * from "${engine}";
export type {
  KAPLAYCtx as KaboomCtx,
  KAPLAYOpt as KaboomOpt,
  KAPLAYPlugin as KaboomPlugin,
  KEvent as Event,
  KEventController as EventController,
  KEventHandler as EventHandler,
  KGamepad as KGamePad,
  KGamepadButton as GamepadButton,
} from "${engine}";
export { kaplay as default, kaplay, kaplay as kaboom };

declare global {
  const kaboom: typeof kaplay;
}
`;
}
