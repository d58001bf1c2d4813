export function showSyncFailure(): void {
  const dialog = document.createElement('dialog');
  dialog.setAttribute('role', 'alertdialog');
  dialog.setAttribute('aria-labelledby', 'sync-title');
  dialog.innerHTML = `
    <form method="dialog" class="stack">
      <h2 id="sync-title">Sync failed</h2>
      <p class="muted">We could not sync this change with your account.</p>
      <button class="button primary">OK</button>
    </form>`;
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
}
