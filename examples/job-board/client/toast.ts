const shownForMs = 2500;
let timer: number | undefined;

export function showToast(message: string): void {
  const toast = document.getElementById('toast');
  toast?.replaceChildren(message);
  window.clearTimeout(timer);
  timer = window.setTimeout(() => toast?.replaceChildren(), shownForMs);
}
