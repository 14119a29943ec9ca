// Run hands the keyboard to the game, unless the student has gone back to the code meanwhile.

let focusAtRun: Element | null = null;
let caretKept = false;

export function noteRunPressed(): void {
  focusAtRun = document.activeElement;
  caretKept = false;
}

export function keepCaret(): void {
  caretKept = true;
}

export function stillWaitingForGame(): boolean {
  const now = document.activeElement;
  return !caretKept && (now === focusAtRun || now === document.body);
}
