import { notifyFailure } from "../../../app/notices.ts";
import type { Localized } from "../../../project/language.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { CANCEL } from "../../../ui/Form.tsx";
import { t } from "../../../ui/language.ts";
import { closeDialog, openDialog } from "../../../ui/open-dialog.ts";

interface Question {
  title: Localized;
  text: Localized;
  action: Localized;
  run(): Promise<void>;
}

export function confirm({ title, text, action, run }: Question): void {
  function agree(): void {
    closeDialog();
    run().catch(notifyFailure);
  }
  openDialog.value = (
    <Dialog title={title}>
      <p class="own-text">{t(text)}</p>
      <div class="row ask-buttons">
        <Button label={CANCEL} autofocus onClick={closeDialog} />
        <Button label={action} look="primary" onClick={agree} />
      </div>
    </Dialog>
  );
}
