/** What a game needs in order to show on-screen buttons for its keys. */
export interface TouchKeys {
  /** `runtime/touch-keys/main.ts`, for `evaluateScript`. */
  script: string;
  /** The keys that get no button. */
  covered: string[];
}
